import type { GameModule } from '../../engine/game-module';
import { bots } from './bots';
import { coach } from './bots/coach';
import { pencilBattleCore } from './core';
import { pace } from './pace';
import type { Types } from './rules/state';

export const pencilBattle: GameModule<Types> = { ...pencilBattleCore, bots, coach, pace };
