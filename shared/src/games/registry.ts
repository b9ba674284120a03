import type { GameId } from '../engine/game';
import { erase } from '../engine/game-types';
import { gamesOf, type Games } from '../engine/games';
import type { Cast } from '../solo/mission';
import { cast as pencilBattleCast } from './pencil-battle/solo/bot-styles';
import { cast as tableTankCast } from './table-tank/solo/bot-styles';
import { cast as tankWarsCast } from './tank-wars/solo/bot-styles';
import { pencilBattle } from './pencil-battle';
import { tableTank } from './table-tank';
import { tankWars } from './tank-wars';

export const games: Games = gamesOf(erase(pencilBattle), erase(tankWars), erase(tableTank));

const casts: Readonly<Record<GameId, Cast>> = {
  'pencil-battle': erase(pencilBattleCast),
  'tank-wars': erase(tankWarsCast),
  'table-tank': erase(tableTankCast),
};

/** The bot styles of the characters in a game's campaign. */
export function castOf(game: GameId): Cast {
  return casts[game] ?? { manners: {} };
}
