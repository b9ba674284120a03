import { erase, type GameId } from '../engine/game';
import { gamesOf, type Games } from '../engine/game-module';
import type { BotStyles } from '../solo/mission';
import type { MissionBot } from '../solo/mission-bot';
import { pencilBattle } from './pencil-battle/module';
import { botStyles as pencilBattleStyles } from './pencil-battle/solo/bot-styles';
import { missionBot as pencilBattleBot } from './pencil-battle/solo/mission-bot';
import { tableTank } from './table-tank/module';
import { botStyles as tableTankStyles } from './table-tank/solo/bot-styles';
import { missionBot as tableTankBot } from './table-tank/solo/mission-bot';
import { tankWars } from './tank-wars/module';
import { botStyles as tankWarsStyles } from './tank-wars/solo/bot-styles';
import { missionBot as tankWarsBot } from './tank-wars/solo/mission-bot';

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

const missionBots: Readonly<Record<GameId, MissionBot>> = {
  'pencil-battle': erase(pencilBattleBot),
  'tank-wars': erase(tankWarsBot),
  'table-tank': erase(tableTankBot),
};

/** The bot that takes the player's seat in a game's campaign. */
export function missionBotOf(game: GameId): MissionBot {
  const bot = missionBots[game];
  if (!bot) throw new Error(`${game} has no campaign`);
  return bot;
}
