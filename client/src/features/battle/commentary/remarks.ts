// Reads a match's log as a friend at the table would, and picks what is worth saying of each move.
import { areEnemies, sideOf, type HasSides, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { minBy } from 'es-toolkit';
import type { Step } from '../../../data/session/history';
import { DEED_KINDS, type Deed, type DeedKind, type Fighter, type Story } from '../../../games/common/story';

/** A killer is an underdog if its victim is worth this many times as much. */
const UNDERDOG_RATIO = 1.5;
/** Drawing level is a comeback after trailing by this many tanks. */
const COMEBACK_DEFICIT = 2;
/** Misses, and unanswered kills, are remarked on from this many in a row. */
const STREAK = 3;

/** What makes a deed special, from most to least notable. */
const TWISTS = [
  'own-goal',
  'double-kill',
  'comeback',
  'revenge',
  'underdog',
  'first-blood',
  'rampage',
  'cold-streak',
] as const;
export type TwistKind = (typeof TWISTS)[number];

interface Twist {
  readonly kind: TwistKind;
  /** The kills of a double kill, the deficit of a comeback, or the length of a streak. Otherwise 1. */
  readonly count: number;
}

export interface NoticedDeed extends Deed {
  /** Most notable first. */
  readonly twists: readonly Twist[];
}

export interface Remark {
  readonly deeds: readonly NoticedDeed[];
  /** The deed to speak of. */
  readonly headline: NoticedDeed;
  /** Set if the headline leaves a seat with its last tank, or with none. */
  readonly plight: { readonly seat: Seat; readonly tanksLeft: number } | null;
  /** Rises by one with each headline of the same kind, so that wordings can take turns. */
  readonly take: number;
}

const MISSES: readonly DeedKind[] = ['miss', 'near-miss'];
const HITS: readonly DeedKind[] = [
  'kill',
  'ambush',
  'base-kill',
  'base-hit',
  'stun',
  'wound',
  'nick',
  'graze',
  'bounce',
  'wall',
];

export const isKill = ({ kind }: Deed): boolean => kind === 'kill' || kind === 'ambush';

const lostTankOf = (deed: Deed): Fighter | undefined =>
  deed.kind === 'drowning' ? deed.by : isKill(deed) ? deed.target : undefined;

class Counter<Key> extends Map<Key, number> {
  of(key: Key): number {
    return this.get(key) ?? 0;
  }

  add(key: Key): number {
    return this.set(key, this.of(key) + 1).of(key);
  }
}

/** What the commentator remembers of the match so far. */
class Memory {
  private hasBlood = false;
  private readonly misses = new Counter<Seat | null>();
  /** Each side's kills since it last lost a tank. */
  private readonly run = new Counter<number>();
  private readonly losses = new Counter<number>();
  /** By `side:rival`, the most by which the side's losses have exceeded the rival's since they were last level. */
  private readonly deficits = new Counter<string>();
  /** `side:tank`, for each tank that has destroyed one of the side's. */
  private readonly grudges = new Set<string>();

  /** Takes in a deed, and returns what is special about it. */
  notice(deed: Deed, state: HasSides, sides: readonly number[]): Twist[] {
    const { by, kind } = deed;
    if (MISSES.includes(kind)) {
      const count = this.misses.add(by.seat);
      return count >= STREAK ? [{ kind: 'cold-streak', count }] : [];
    }
    if (HITS.includes(kind)) this.misses.delete(by.seat);
    const lost = lostTankOf(deed);
    if (!lost || lost.seat === null) return [];
    const loser = sideOf(state, lost.seat);
    this.lose(loser, sides);
    if (by.seat === null || !isKill(deed)) return [];
    const side = sideOf(state, by.seat);
    return side === loser ? [{ kind: 'own-goal', count: 1 }] : this.kill(by, side, lost, loser);
  }

  private lose(side: number, sides: readonly number[]): void {
    this.run.delete(side);
    const losses = this.losses.add(side);
    for (const rival of sides) {
      const pair = `${side}:${rival}`;
      this.deficits.set(pair, Math.max(this.deficits.of(pair), losses - this.losses.of(rival)));
    }
  }

  private kill(killer: Fighter, side: number, victim: Fighter, loser: number): Twist[] {
    const twists: Twist[] = [];
    const deficit = this.deficits.of(`${side}:${loser}`);
    if (this.losses.of(side) <= this.losses.of(loser)) {
      this.deficits.delete(`${side}:${loser}`);
      if (deficit >= COMEBACK_DEFICIT) twists.push({ kind: 'comeback', count: deficit });
    }
    if (this.grudges.delete(`${side}:${victim.id}`)) twists.push({ kind: 'revenge', count: 1 });
    // Revenge settles a score, so it starts no new one.
    else this.grudges.add(`${loser}:${killer.id}`);
    if ((victim.worth ?? 1) >= UNDERDOG_RATIO * (killer.worth ?? 1))
      twists.push({ kind: 'underdog', count: 1 });
    if (!this.hasBlood) twists.push({ kind: 'first-blood', count: 1 });
    this.hasBlood = true;
    const run = this.run.add(side);
    if (run >= STREAK) twists.push({ kind: 'rampage', count: run });
    return twists;
  }
}

/** Marks the last of several enemy kills by one tank. */
function doubleKill(deed: Deed, deeds: readonly Deed[], state: HasSides): Twist[] {
  const { id, seat } = deed.by;
  const kills = deeds.filter((other) => {
    const victim = other.target?.seat ?? null;
    return (
      isKill(other) &&
      other.by.id === id &&
      (victim === null || seat === null || areEnemies(state, seat, victim))
    );
  });
  return kills.length > 1 && kills.at(-1) === deed ? [{ kind: 'double-kill', count: kills.length }] : [];
}

/** Lower is more notable. A twist ranks deeds of the same kind. */
function rankOf({ kind, twists: [twist] }: NoticedDeed): number {
  return (
    DEED_KINDS.indexOf(kind) + (twist ? TWISTS.indexOf(twist.kind) : TWISTS.length) / (TWISTS.length + 1)
  );
}

/** One for each step, or null where nothing was done. Each depends only on its own step and those before it. */
export function remarksOn(story: Story, steps: readonly Step[]): (Remark | null)[] {
  const [memory, takes] = [new Memory(), new Map<DeedKind, number>()];
  const [first] = steps;
  if (!first) return [];
  // A party is won on points, so nobody in one trails by tanks.
  const sides = first.after.party
    ? []
    : story.tanksLeft(first.after).map((_, seat) => sideOf(first.after, seat));
  return steps.map(({ entry, before, after }) => {
    const deeds = story.deeds(entry.events, before, after).map((deed, _, all) => ({
      ...deed,
      twists: [...doubleKill(deed, all, before), ...memory.notice(deed, before, sides)],
    }));
    const headline = minBy(deeds, rankOf);
    if (!headline) return null;
    const take = (takes.get(headline.kind) ?? entry.seq) + 1;
    takes.set(headline.kind, take);
    const seat = lostTankOf(headline)?.seat ?? null;
    // In a party every tank comes back.
    const tanksLeft = seat === null || after.party ? Infinity : (story.tanksLeft(after)[seat] ?? Infinity);
    return { deeds, headline, take, plight: seat !== null && tanksLeft <= 1 ? { seat, tanksLeft } : null };
  });
}
