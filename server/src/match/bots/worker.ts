import { gameOf } from '@tabletop-tanks/shared/engine/game-module';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { games } from '@tabletop-tanks/shared/games';
import { constants, setPriority } from 'node:os';
import workerpool from 'workerpool';
import { checkSetUp, type SetUpRequest } from '@tabletop-tanks/shared/match/life/create';
import type { BotQuestion } from '@tabletop-tanks/shared/match/ports';

// Only on Linux does this lower one thread, and not the whole server.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

workerpool.worker({
  choose: ({ game, state, seat, strength, seed }: BotQuestion, effort: number) =>
    gameOf(games, game).bots[strength].chooseIntent(state, seat, seededDice(seed), effort),
  checkSetUp: (request: SetUpRequest) => checkSetUp(games, request),
});
