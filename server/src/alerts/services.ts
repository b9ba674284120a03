import type { PlayerServices } from '../player/services';
import type { AlertStore } from './store';

export interface AlertServices extends PlayerServices {
  readonly alerts: AlertStore;
}
