// Stands in for `shared/src/games/registry.ts`.
import { erase, gamesOf } from '@tabletop-tanks/shared';
import { hillClimb } from './hill-climb/module';

/** @public The bundler puts it in place. */
export const games = gamesOf(erase(hillClimb));
