import { erase, gamesOf } from '@tabletop-tanks/shared';
import { games as shipped } from '@tabletop-tanks/shared/games';
import { hillClimb } from './hill-climb/module';

export const games = gamesOf(...Object.values(shipped), erase(hillClimb));
