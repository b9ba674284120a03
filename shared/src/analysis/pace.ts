// How fast a match goes: when the fighting starts, how long it pauses, and how many minutes people would sit there.
import { median, round, sumBy } from 'es-toolkit';
import type { AnyState } from '../engine/game';
import type { GameModule } from '../engine/game-module';
import { moversOf, type Play } from '../engine/log';
import { revealMs } from '../engine/party';
import type { Seat } from '../engine/seats';

const DECISION_MS = 6000;
const MINUTE_MS = 60_000;

export interface Pace {
  /** The round in which a player's tank is first hurt or destroyed. One past the last round if none ever is. */
  readonly firstHarmRound: number;
  /** The longest run of turns with no harm, in rounds. The opening counts too. */
  readonly longestLullRounds: number;
  readonly minutes: number;
  /** How long the first player to be out waits for the end. */
  readonly firstOutWaitMinutes: number;
}

/** How long a page takes to show an entry, at the usual speed. */
export function animationMsOf({ pace }: GameModule, { events }: Play): number {
  return revealMs(events) || sumBy(events, ({ type }) => pace.animationMs[type] ?? 0);
}

interface Turn {
  readonly number: number;
  readonly seats: readonly Seat[];
  /** The part of a round that this turn is. */
  readonly share: number;
  hasHarm: boolean;
}

/** A round ends when a seat that has had a turn in it starts another. */
function firstHarmRound(turns: readonly Turn[]): number {
  let [rounds, acted] = [1, new Set<Seat>()];
  for (const { seats, hasHarm } of turns) {
    if (seats.some((seat) => acted.has(seat))) [rounds, acted] = [rounds + 1, new Set()];
    if (hasHarm) return rounds;
    for (const seat of seats) acted.add(seat);
  }
  return rounds + 1;
}

function longestLull(turns: readonly Turn[]): number {
  let [longest, lull] = [0, 0];
  for (const { share, hasHarm } of turns) {
    lull = hasHarm ? 0 : lull + share;
    longest = Math.max(longest, lull);
  }
  return longest;
}

/** Every entry is one decision, and so is a round of orders, which people give at the same time. */
export function paceOf(module: GameModule, first: AnyState, entries: readonly Play[]): Pace {
  const { rules, pace } = module;
  const turns: Turn[] = [];
  let [state, elapsed, afterFirstOut] = [first, 0, 0];
  for (const entry of entries) {
    const duration = DECISION_MS + animationMsOf(module, entry);
    const playing = rules.contenders(state).length;
    elapsed += duration;
    if (playing < rules.contenders(first).length) afterFirstOut += duration;
    if (!rules.isSettingUp?.(state) && turns.at(-1)?.number !== rules.turn(state)) {
      const seats = moversOf(entry).map(({ seat }) => seat);
      turns.push({ number: rules.turn(state), seats, share: seats.length / playing, hasHarm: false });
    }
    const turn = turns.at(-1);
    for (const event of entry.events) {
      if (turn && pace.isHarm(event, state)) turn.hasHarm = true;
      state = rules.apply(state, event);
    }
  }
  return {
    firstHarmRound: firstHarmRound(turns),
    longestLullRounds: longestLull(turns),
    minutes: elapsed / MINUTE_MS,
    firstOutWaitMinutes: afterFirstOut / MINUTE_MS,
  };
}

export function medianPace(paces: readonly Pace[]): Pace {
  const medianOf = (field: keyof Pace): number => round(median(paces.map((pace) => pace[field])), 1);
  return {
    firstHarmRound: medianOf('firstHarmRound'),
    longestLullRounds: medianOf('longestLullRounds'),
    minutes: medianOf('minutes'),
    firstOutWaitMinutes: medianOf('firstOutWaitMinutes'),
  };
}
