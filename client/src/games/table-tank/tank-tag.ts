import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { badgeTag, type Tag } from '../../board/stage';
import { discOf } from './layout';
import { t } from './text';

/** The label of a tank that was tapped: whose it is, and its level. */
export function tagOf({ seat, cell, level }: Tank, names: readonly string[]): Tag {
  const lines = [seat === null ? t('npc-tool') : at(names, seat), t('level', { level })];
  return badgeTag(discOf(cell), { tone: 'prospect', lines });
}
