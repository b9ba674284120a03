import { PARTY_PRESET } from '@tabletop-tanks/shared/engine/party';
import { t } from '../../text';
import type { GameView } from './game-view';

/** The id and translated name of each preset. The party's name is the same in every game. */
export function presetChoices(view: GameView): (readonly [id: string, name: string])[] {
  const own = Object.entries(view.presets()).map(([id, { name }]) => [id, name] as const);
  return PARTY_PRESET in view.module.rules.presets ? [...own, [PARTY_PRESET, t('party')]] : own;
}
