import type { GameModule } from '../../engine/game-module';
import { bots } from './bots';
import { coach } from './bots/coach';
import { tableTankCore } from './core';
import { pace } from './pace';
import type { Types } from './rules/state';

export const tableTank: GameModule<Types> = { ...tableTankCore, bots, coach, pace };
