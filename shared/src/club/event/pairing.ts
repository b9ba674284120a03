import { at, patchAt } from '../../basics/lists';
import type { SetUp } from '../../match/life/create';
import { DECIDERS } from '../limits';
import type { ClubEvent, Decision, Leg, Pairing, Slot } from './event';

export function newPairing(round: number, first: Slot, second: Slot): Pairing {
  return { round, sides: [first, second], legs: [], ruling: null };
}

export function withPairing(event: ClubEvent, index: number, patch: Partial<Pairing>): ClubEvent {
  return { ...event, pairings: patchAt(event.pairings, index, patch) };
}

/** Null unless both sides are entrants. */
export function opponentsIn({ sides: [first, second] }: Pairing): [number, number] | null {
  return typeof first === 'number' && typeof second === 'number' ? [first, second] : null;
}

export function liveLeg({ legs }: Pairing): Leg | undefined {
  return legs.find(({ verdict }) => verdict === null);
}

export function finishedLegs({ legs }: Pairing): Leg[] {
  return legs.filter(({ verdict }) => verdict !== null);
}

/** The legs that each side has won. */
export function scoreOf({ legs }: Pairing): [number, number] {
  const wonBy = (side: number): number => legs.filter(({ verdict }) => verdict === side).length;
  return [wonBy(0), wonBy(1)];
}

/** A level pairing is a draw, except in a knockout, where the better seed wins. */
export function levelVerdict({ format }: ClubEvent, { sides: [first, second] }: Pairing): 0 | 1 | 'draw' {
  return format !== 'knockout' ? 'draw' : first < second ? 0 : 1;
}

/** Null while the pairing is still to be played. */
export function decisionOf(event: ClubEvent, pairing: Pairing): Decision | null {
  const { sides, ruling } = pairing;
  if (ruling || sides.includes('unknown')) return ruling;
  if (sides.includes('nobody'))
    return { verdict: sides[0] !== 'nobody' ? 0 : sides[1] !== 'nobody' ? 1 : 'neither', reason: 'bye' };
  const [first, second] = scoreOf(pairing);
  const legsLeft = event.bestOf - finishedLegs(pairing).length;
  if (Math.abs(first - second) > Math.max(0, legsLeft))
    return { verdict: first > second ? 0 : 1, reason: 'played' };
  const isKnockout = event.format === 'knockout';
  if (legsLeft + (isKnockout ? DECIDERS : 0) > 0) return null;
  return { verdict: levelVerdict(event, pairing), reason: isKnockout ? 'seed' : 'played' };
}

export function winnerOf(event: ClubEvent, pairing: Pairing): Slot {
  const verdict = decisionOf(event, pairing)?.verdict;
  return verdict === undefined ? 'unknown' : typeof verdict === 'number' ? pairing.sides[verdict] : 'nobody';
}

/** The sides change seats from leg to leg, and the first seat starts. Also maps seats back to sides. */
export function inSeatOrder<Item>([first, second]: readonly [Item, Item], leg: number): [Item, Item] {
  return leg % 2 === 0 ? [first, second] : [second, first];
}

/** A rotation moves on with each round and each leg. */
export function setUpOf({ setUps }: ClubEvent, { round }: Pairing, leg: number): SetUp {
  return at(setUps, (round - 1 + leg) % setUps.length);
}
