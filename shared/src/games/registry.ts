import { erase, type GameId } from '../engine/game';
import { gamesOf, type Games } from '../engine/game-module';
import type { BotStyles } from '../solo/mission';
import { pencilBattle } from './pencil-battle/module';
import { botStyles as pencilBattleStyles } from './pencil-battle/solo/bot-styles';
import { tableTank } from './table-tank/module';
import { botStyles as tableTankStyles } from './table-tank/solo/bot-styles';
import { tankWars } from './tank-wars/module';
import { botStyles as tankWarsStyles } from './tank-wars/solo/bot-styles';

export const games: Games = gamesOf(erase(pencilBattle), erase(tankWars), erase(tableTank));

const botStylesByGame: Readonly<Record<GameId, BotStyles>> = {
  'pencil-battle': erase(pencilBattleStyles),
  'tank-wars': erase(tankWarsStyles),
  'table-tank': erase(tableTankStyles),
};

/** The bot styles of the characters in a game's campaign. */
export function botStylesOf(game: GameId): BotStyles {
  return botStylesByGame[game] ?? { byName: {} };
}
