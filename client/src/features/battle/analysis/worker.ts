// Computes hints, reviews, map trials and missions' bot moves in the browser, at no cost to the server.
import '../../../polyfills';
import {
  gameOf,
  playMatch,
  reviewMove,
  seededDice,
  applyEntry,
  type AnyIntent,
  type AnyOptions,
  type AnyState,
  type GameId,
  type Outcome,
  type Phrase,
  type Replay,
  type ReviewedMove,
  type Seat,
} from '@tabletop-tanks/shared';
import { botStylesOf, games } from '@tabletop-tanks/shared/games';
import { chooseMissionMove, type BotMoveRequest } from '@tabletop-tanks/shared/solo/mission-attempt';
import { expose } from 'comlink';
import '../../../no-eval';
import { range } from 'es-toolkit';

const analyser = {
  hint(game: GameId, state: AnyState, seat: Seat): { intent: AnyIntent; reason: Phrase } {
    const { bots, coach } = gameOf(games, game);
    const intent = bots.hard.chooseIntent(state, seat, seededDice('hint'));
    return { intent, reason: coach.explain(state, intent) };
  },

  chooseMissionMove: (game: GameId, question: BotMoveRequest): AnyIntent =>
    chooseMissionMove(botStylesOf(game), question),

  chances: (game: GameId, state: AnyState): readonly number[] => gameOf(games, game).coach.chances(state),

  /** Every seat brings the same loadout, so that only the starting places differ. */
  tryMap(
    game: GameId,
    options: AnyOptions,
    seatCount: number,
    matches: number,
    report: (outcome: Outcome) => unknown,
  ): void {
    const module = gameOf(games, game);
    const seats = range(seatCount).map(() => 'normal' as const);
    for (const seed of range(matches).map(String))
      report(playMatch(module, { options, seats, seed, sameLoadout: true }).outcome);
  },

  review({ header, entries }: Replay, report: (move: ReviewedMove) => unknown): void {
    const module = gameOf(games, header.game);
    let { state } = header;
    report({ chances: module.coach.chances(state), poorChoice: null, poorRoll: null });
    for (const entry of entries) {
      report(reviewMove(module, state, entry));
      state = applyEntry(module.rules, state, entry.events);
    }
  },
};

export type Analyser = typeof analyser;

expose(analyser);
