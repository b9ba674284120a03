import { seededDice, type GameId, type Seat } from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { constants, setPriority } from 'node:os';
import workerpool from 'workerpool';

/** The position that a player sees, and a seed of the bot's own. The match's seed never comes here. */
export interface Question {
  readonly game: GameId;
  readonly state: unknown;
  readonly seat: Seat;
  readonly seed: string;
}

// Only on Linux does this lower one thread, and not the whole server.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

workerpool.worker({
  choose: ({ game, state, seat, seed }: Question) =>
    games[game].bots.hard.chooseIntent(state, seat, seededDice(seed)),
});
