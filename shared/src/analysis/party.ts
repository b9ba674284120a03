// The bots and the estimate of chances for every game's party.
import { range, sum } from 'es-toolkit';
import { at, maxBy } from '../basics/lists';
import type { Bot, Strength } from '../engine/bot';
import { pick, seededDice, type Dice } from '../engine/dice';
import type { Outcome } from '../engine/ending';
import type { Game, GameTypes } from '../engine/game';
import { applyEvents, withoutTrail } from '../engine/log';
import type { Order } from '../engine/order';
import { partySeats, teamTotal } from '../engine/party';
import { enemiesAmong, type Seat } from '../engine/seats';
import { chancesFrom } from './search';

/** A legal order, with a quick guess at the points that it gains. */
export interface Candidate<Intent> {
  readonly intent: Intent;
  readonly worth: number;
}

/** What a game's party bots need from it. It sees only the state, which never holds an order. */
export interface PartyTactics<Types extends GameTypes> {
  readonly chooseLoadout: Bot<Types>['chooseLoadout'];
  readonly randomOrder: (state: Types['state'], seat: Seat, dice: Dice) => Types['intent'];
  /** Never empty. */
  readonly candidates: (
    state: Types['state'],
    seat: Seat,
    dice: Dice,
  ) => readonly Candidate<Types['intent']>[];
}

/** The most that chance adds to a candidate's worth, in points. A bot with none would be easy to outguess. */
const NOISE = { easy: 2.5, normal: 0.4 };
/** The share of `easy`'s orders that are random. */
const BLUNDERS = 0.3;
/** `hard` plays its best few candidates against this many guesses at the other seats' orders. */
const SEARCH = { candidates: 8, guesses: 40, leastGuesses: 6 };

function favourite<Intent>(candidates: readonly Candidate<Intent>[], noise: number, dice: Dice): Intent {
  return maxBy(candidates, ({ worth }) => worth + noise * dice.uniform()).intent;
}

/** The seat's points less its enemies' mean. Each enemy's points count a little more the nearer it is to the lead. */
function leadOf(state: GameTypes['state'], seat: Seat): number {
  const rivals = enemiesAmong(state, partySeats(state), seat).map((enemy) => teamTotal(state, enemy));
  return teamTotal(state, seat) - (sum(rivals) / rivals.length + Math.max(...rivals)) / 2;
}

function searchOrder<Types extends GameTypes>(
  rules: Game<Types>,
  tactics: PartyTactics<Types>,
  ...[state, seat, dice, effort = 1]: Parameters<Bot<Types>['chooseIntent']>
): Types['intent'] {
  const others = partySeats(state)
    .filter((other) => other !== seat)
    .map((other) => ({ other, candidates: tactics.candidates(state, other, dice) }));
  const guesses = range(Math.max(SEARCH.leastGuesses, Math.round(SEARCH.guesses * effort))).map(() => ({
    label: String(dice.uniform()),
    orders: others.map(({ other, candidates }): Order<Types['intent']> => ({
      seat: other,
      by: 'bot',
      intent: favourite(candidates, pick(Object.values(NOISE), dice), dice),
    })),
  }));
  const best = tactics
    .candidates(state, seat, dice)
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, SEARCH.candidates);
  const leadAfter = (intent: Types['intent'], { label, orders }: (typeof guesses)[number]): number => {
    const events =
      rules.rounds?.play(state, [...orders, { seat, by: 'bot', intent }], seededDice(label)) ?? [];
    return leadOf(applyEvents(rules, state, events), seat);
  };
  // The guess still counts, because it alone looks past this round.
  return maxBy(
    best,
    ({ intent, worth }) => worth / 2 + sum(guesses.map((guess) => leadAfter(intent, guess))) / guesses.length,
  ).intent;
}

/** Bots that play by `tactics` in a party, and as `turnBots` in any other match. */
export function withPartyBots<Types extends GameTypes>(
  rules: Game<Types>,
  turnBots: Readonly<Record<Strength, Bot<Types>>>,
  tactics: PartyTactics<Types>,
): Record<Strength, Bot<Types>> {
  const bot = (strength: Strength, chooseOrder: Bot<Types>['chooseIntent']): Bot<Types> => ({
    chooseLoadout: (options, ...rest) =>
      (options.party ? tactics : turnBots[strength]).chooseLoadout(options, ...rest),
    chooseIntent: (state, ...rest) =>
      state.party
        ? chooseOrder(withoutTrail(rules, state), ...rest)
        : turnBots[strength].chooseIntent(state, ...rest),
  });
  return {
    random: bot('random', tactics.randomOrder),
    easy: bot('easy', (state, seat, dice) =>
      dice.uniform() < BLUNDERS
        ? tactics.randomOrder(state, seat, dice)
        : favourite(tactics.candidates(state, seat, dice), NOISE.easy, dice),
    ),
    normal: bot('normal', (state, seat, dice) =>
      favourite(tactics.candidates(state, seat, dice), NOISE.normal, dice),
    ),
    hard: bot('hard', (...question) => searchOrder(rules, tactics, ...question)),
  };
}

/** The standard deviation of a seat's points in one round. */
const POINTS_SPREAD = 2.2;
/** The last round counts double, so its variance is four times a round's. */
const LAST_ROUND_EXTRA = 3;

/** Each seat's chance of winning a party, from the scores and the rounds that are left. */
export function partyChances(state: GameTypes['state'], outcome: Outcome | null): number[] {
  const { round = 1, rounds = 1, seats = [] } = state.party ?? {};
  const spread = POINTS_SPREAD * Math.sqrt(rounds - round + 1 + LAST_ROUND_EXTRA);
  const strengths = range(seats.length).map((seat) =>
    at(seats, seat).hasLeft ? -Infinity : (1.3 * teamTotal(state, seat)) / spread,
  );
  return chancesFrom(strengths, outcome, state);
}
