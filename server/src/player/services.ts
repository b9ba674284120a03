import type { MatchServices } from '../match/services';
import type { PlayerStores } from './store';

export interface PlayerServices extends MatchServices, PlayerStores {}
