import type { Page } from '@tabletop-tanks/shared/games/pencil-battle';
import type { MapAppearance } from '../common/maps';
import { blankPageArt } from './art/page';
import { shippedName, t } from './text';

export const mapAppearance: MapAppearance<Page> = {
  art: blankPageArt,
  note: ({ mountains, lakes }) => t('page-note', { mountains: mountains.length, lakes: lakes.length }),
  name: ({ name }) => shippedName(name),
  mayTurn: true,
};
