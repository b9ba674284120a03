import type { playerRoutes } from '@tabletop-tanks/shared/player/routes';
import type { MatchServices } from '../match/services';
import type { PlayerGuards } from '../platform/http/auth';
import type { Handlers } from '../platform/http/router';
import type { PlayerStores } from './store';

export interface PlayerServices extends MatchServices, PlayerStores {}

export type PlayerHandlers<Name extends keyof typeof playerRoutes> = Pick<
  Handlers<typeof playerRoutes, PlayerGuards>,
  Name
>;
