import { erase } from '../engine/game-types';
import { gamesOf, type Games } from '../engine/games';
import { pencilBattle } from './pencil-battle';
import { tableTank } from './table-tank';
import { tankWars } from './tank-wars';

export const games: Games = gamesOf(erase(pencilBattle), erase(tankWars), erase(tableTank));
