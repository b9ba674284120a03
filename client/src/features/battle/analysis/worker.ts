// Computes hints, reviews, map trials and missions' bot moves in the browser, at no cost to the server.
import '../../../polyfills';
import { gameOf } from '@tabletop-tanks/shared/engine/game-module';
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { reviewMove, type ReviewedMove } from '@tabletop-tanks/shared/analysis/review';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEntry, type Replay } from '@tabletop-tanks/shared/engine/log';
import type { AnyIntent, AnyOptions, AnyState } from '@tabletop-tanks/shared/engine/game';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { Outcome } from '@tabletop-tanks/shared/engine/ending';
import type { Phrase } from '@tabletop-tanks/shared/text/phrase';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { botStylesOf, games, missionBotOf } from '@tabletop-tanks/shared/games';
import type { MissionGoal } from '@tabletop-tanks/shared/solo/mission';
import { missionHint } from '@tabletop-tanks/shared/solo/mission-hint';
import { chooseMissionMove, type BotMoveRequest } from '@tabletop-tanks/shared/solo/mission-attempt';
import { expose } from 'comlink';
import '../../../no-eval';
import { range } from 'es-toolkit';

const analyser = {
  hint(game: GameId, state: AnyState, seat: Seat): { intent: AnyIntent; reason: Phrase } {
    const { bots, coach } = gameOf(games, game);
    const intent = bots.hard.chooseIntent(state, seat, seededDice('hint'));
    return { intent, reason: coach.explain(state, intent, seat) };
  },

  missionHint: (game: GameId, state: AnyState, goal: MissionGoal) =>
    missionHint(missionBotOf(game), gameOf(games, game).coach, state, goal),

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
