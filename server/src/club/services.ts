import type { PlayerServices } from '../player/services';
import type { ClubStore } from './store/clubs';

export interface ClubServices extends PlayerServices {
  readonly clubs: ClubStore;
}
