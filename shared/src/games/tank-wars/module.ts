import type { GameModule } from '../../engine/game-module';
import { bots } from './bots';
import { coach } from './bots/coach';
import { tankWarsCore } from './core';
import { pace } from './pace';
import type { Types } from './rules/state';

export const tankWars: GameModule<Types> = { ...tankWarsCore, bots, coach, pace };
