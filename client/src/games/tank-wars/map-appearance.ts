import type { BattleTable } from '@tabletop-tanks/shared/games/tank-wars';
import type { MapAppearance } from '../common/maps';
import { tableArt } from './art/table';
import { shippedName, t } from './text';

export const mapAppearance: MapAppearance<BattleTable> = {
  art: tableArt,
  note: ({ obstacles }) => t('table-note', { count: obstacles.length }),
  name: ({ name }) => shippedName(name),
  mayTurn: true,
};
