// Hints and reviews are worked out here, in the player's own browser, so they cost the server nothing.
import {
  applyEvents,
  reviewMove,
  seededDice,
  type GameId,
  type Phrase,
  type Replay,
  type ReviewedMove,
  type Seat,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { expose } from 'comlink';
import '../no-eval';

const thinker = {
  hint(game: GameId, state: unknown, seat: Seat): { intent: unknown; reason: Phrase } {
    const { bots, coach } = games[game];
    const intent = bots.hard.chooseIntent(state, seat, seededDice('hint'));
    return { intent, reason: coach.explain(state, intent) };
  },

  review({ header, entries }: Replay, report: (move: ReviewedMove) => unknown): void {
    const module = games[header.game];
    let { state } = header;
    report({ chances: module.coach.chances(state), poorChoice: null, poorRoll: null });
    for (const entry of entries) {
      report(reviewMove(module, state, entry));
      state = applyEvents(module.rules, state, entry.events);
    }
  },
};

export type Thinker = typeof thinker;

expose(thinker);
