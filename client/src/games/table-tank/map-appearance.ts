import { boardSize, type GameMap } from '@tabletop-tanks/shared/games/table-tank';
import type { MapAppearance } from '../common/maps';
import { mapArt } from './art/board';
import { shippedName, t } from './text';

export const mapAppearance: MapAppearance<GameMap> = {
  art: (map) => mapArt(map),
  note: ({ board }) => t('map-note', boardSize(board)),
  name: ({ name }) => shippedName(name),
  mayTurn: false,
};
