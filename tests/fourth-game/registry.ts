// Stands in for `shared/src/games/registry.ts`.
import { erase } from '@tabletop-tanks/shared/engine/game';
import { gamesOf } from '@tabletop-tanks/shared/engine/game-module';
import { hillClimb } from './hill-climb/module';

/** @public The bundler puts it in place. */
export const games = gamesOf(erase(hillClimb));
