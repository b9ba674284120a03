import { range } from 'es-toolkit';
import { at } from '../basics/lists';
import { unwrap } from '../basics/result';
import type { Strength } from '../engine/bot';
import { seededDice } from '../engine/dice';
import { hasWon, leadersOf, type Outcome } from '../engine/ending';
import type { AnyOptions, AnyState, Game } from '../engine/game';
import type { GameModule } from '../engine/game-module';
import { applyEvents, isRound, type Play } from '../engine/log';
import type { Order } from '../engine/order';
import { judgeIntent, judgeLoadout, judgeRound } from '../engine/referee';
import type { Seat } from '../engine/seats';
import { medianPace, paceOf, type Pace } from './pace';

export interface SimulationSetup {
  readonly options: AnyOptions;
  readonly seats: readonly Strength[];
  readonly seed: string;
  /** One loadout for each of `seats`. A bot whose loadout is missing chooses its own. */
  readonly loadouts?: readonly unknown[];
  /** Gives every seat the same loadout: the first of the chosen ones that is legal for all seats. */
  readonly sameLoadout?: boolean;
  /** The fraction of its full search budget that a hard bot gets. */
  readonly effort?: number;
}

export interface PlayedMatch {
  readonly first: AnyState;
  readonly entries: readonly Play[];
  readonly last: AnyState;
  readonly outcome: Outcome;
}

export function playMatch(
  { rules, bots }: GameModule,
  { options, seats, seed, loadouts, sameLoadout, effort }: SimulationSetup,
): PlayedMatch {
  const dice = seededDice(`${seed}/dice`);
  const botDice = seededDice(`${seed}/bots`);
  const chosen = seats.map(
    (strength, seat) => loadouts?.[seat] ?? bots[strength].chooseLoadout(options, botDice, seat),
  );
  const suitsAll = (loadout: unknown): boolean =>
    seats.every((_, seat) => judgeLoadout(rules, options, loadout, seat).ok);
  const first = rules.start(
    options,
    chosen.map((loadout, seat) =>
      unwrap(judgeLoadout(rules, options, sameLoadout ? chosen.find(suitsAll) : loadout, seat)),
    ),
    dice,
  );
  const entries: Play[] = [];
  const orderOf = (state: AnyState, seat: Seat): Order => ({
    seat,
    by: 'bot',
    intent: bots[at(seats, seat)].chooseIntent(state, seat, botDice, effort),
  });
  for (let state = first; ;) {
    const outcome = rules.outcome(state);
    if (outcome) return { first, entries, last: state, outcome };
    const orders = rules.toAct(state).map((seat) => orderOf(state, seat));
    const order = at(orders, 0);
    const play =
      orders.length > 1
        ? unwrap(judgeRound(rules, state, orders, dice))
        : { ...order, ...unwrap(judgeIntent(rules, state, order.seat, order.intent, dice)) };
    entries.push(play);
    state = applyEvents(rules, state, play.events);
  }
}

export interface SeriesResult {
  readonly matches: number;
  /** The wins of each bot in `seats`. A team's win counts for each of its members. */
  readonly wins: readonly number[];
  readonly draws: number;
  readonly meanEntries: number;
  /** Wins by seat index, which shows whether the map is fair. */
  readonly winsByPlace: readonly number[];
  /** Wins by whichever seat moved first after any placement phase. In a party nobody does. */
  readonly firstPlayerWins: number;
  /** For each bot in `seats`, its wins by end reason. */
  readonly winsByReason: readonly Readonly<Record<string, number>>[];
  /** The median of each measure. */
  readonly pace: Pace;
  /** The share of matches that were decided at the round limit. */
  readonly endedByLimit: number;
}

const LIMIT_REASONS = ['round-limit', 'no-score', 'points'];

function firstToFight(rules: Game, { first, entries }: PlayedMatch): Seat | null {
  let state = first;
  for (const entry of entries) {
    if (!rules.isSettingUp?.(state)) return isRound(entry) ? null : entry.seat;
    state = applyEvents(rules, state, entry.events);
  }
  return null;
}

/** Plays bots against each other, rotating them by one seat after each match. */
export function simulate(module: GameModule, setup: SimulationSetup, matches: number): SeriesResult {
  const { seats, loadouts } = setup;
  const wins = seats.map(() => 0);
  const winsByPlace = seats.map(() => 0);
  const winsByReason = seats.map((): Record<string, number> => ({}));
  let draws = 0;
  let firstPlayerWins = 0;
  let entryCount = 0;
  let limitCount = 0;
  const paces: Pace[] = [];
  for (const match of range(matches)) {
    const entrants = seats.map((_, seat) => (seat + match) % seats.length);
    const played = playMatch(module, {
      ...setup,
      seats: entrants.map((entrant) => at(seats, entrant)),
      loadouts: loadouts && entrants.map((entrant) => loadouts[entrant]),
      seed: `${setup.seed}/${match}`,
    });
    const { first, outcome, entries } = played;
    entryCount += entries.length;
    limitCount += Number(LIMIT_REASONS.includes(outcome.reason));
    paces.push(paceOf(module, first, entries));
    if (outcome.result === 'draw') {
      draws++;
      continue;
    }
    firstPlayerWins += Number(hasWon(outcome, firstToFight(module.rules, played) ?? -1));
    for (const seat of leadersOf(outcome)) {
      const entrant = at(entrants, seat);
      const reasons = at(winsByReason, entrant);
      wins[entrant] = at(wins, entrant) + 1;
      winsByPlace[seat] = at(winsByPlace, seat) + 1;
      reasons[outcome.reason] = (reasons[outcome.reason] ?? 0) + 1;
    }
  }
  return {
    matches,
    wins,
    draws,
    meanEntries: entryCount / matches,
    winsByPlace,
    firstPlayerWins,
    winsByReason,
    pace: medianPace(paces),
    endedByLimit: limitCount / matches,
  };
}

/** Half the width of the 95% confidence interval for the proportion `count / matches` (Agresti–Coull). */
export function marginOfError(count: number, matches: number): number {
  const share = (count + 2) / (matches + 4);
  return 1.96 * Math.sqrt((share * (1 - share)) / (matches + 4));
}
