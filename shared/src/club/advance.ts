// How an event goes on by itself.
import { at } from '../basics/lists';
import type { ClubEvent, Decision, Pairing, Verdict } from './event';
import { formatOf } from './formats';
import { decisionOf, finishedLegs, levelVerdict, liveLeg, opponentsIn } from './pairing';

/** The side that is there wins. */
export function verdictWithout([isFirstMissing, isSecondMissing]: readonly boolean[]): Verdict {
  return isFirstMissing && isSecondMissing ? 'neither' : isFirstMissing ? 1 : 0;
}

/** For a pairing that cannot be played. */
function dueRuling(event: ClubEvent, pairing: Pairing): Decision | null {
  const opponents = opponentsIn(pairing)?.map((entrant) => at(event.entrants, entrant));
  if (!opponents || decisionOf(event, pairing)) return null;
  const areGone = opponents.map(({ hasWithdrawn }) => hasWithdrawn);
  if (areGone.includes(true)) return { verdict: verdictWithout(areGone), reason: 'withdrawn' };
  return opponents.every(({ bot }) => bot) ? { verdict: levelVerdict(event, pairing), reason: 'bots' } : null;
}

function settled(event: ClubEvent): ClubEvent {
  const arranged = formatOf(event).arrange(event);
  const rulings = arranged.pairings.map((pairing) => dueRuling(arranged, pairing));
  if (arranged === event && !rulings.some(Boolean)) return event;
  const pairings = arranged.pairings.map((pairing, index) => ({
    ...pairing,
    ruling: rulings[index] ?? pairing.ruling,
  }));
  return settled({ ...arranged, pairings });
}

type HasStarted = (code: string) => boolean;

/** A ruling ends a live leg. One that was being played is decided by it, so withdrawing is no way out of a lost match. */
function withLegsEnded(event: ClubEvent, hasStarted: HasStarted): Pairing[] {
  return event.pairings.map((pairing) => {
    const [live, verdict] = [liveLeg(pairing), pairing.ruling?.verdict];
    if (!live || (!event.isCutShort && verdict === undefined)) return pairing;
    const isForfeit = verdict !== undefined && verdict !== 'neither' && hasStarted(live.code);
    return { ...pairing, legs: [...finishedLegs(pairing), ...(isForfeit ? [{ ...live, verdict }] : [])] };
  });
}

/** Gives a leg to each pairing whose two sides are free. One that has begun comes before a new one. */
function withLegsStarted(event: ClubEvent, newCode: () => string): Pairing[] {
  const busy = new Set(event.pairings.filter(liveLeg).flatMap(({ sides }) => sides));
  const start = (pairing: Pairing): Pairing => {
    const opponents = opponentsIn(pairing);
    if (!opponents || opponents.some((entrant) => busy.has(entrant)) || decisionOf(event, pairing))
      return pairing;
    for (const entrant of opponents) busy.add(entrant);
    return { ...pairing, legs: [...pairing.legs, { code: newCode(), verdict: null }] };
  };
  return event.pairings.map((pairing) => (pairing.legs.length > 0 ? start(pairing) : pairing)).map(start);
}

/** Call after every change. Afterwards the event is over, or has a live leg. */
export function advance(event: ClubEvent, newCode: () => string, hasStarted: HasStarted): ClubEvent {
  if (event.isCutShort) return { ...event, pairings: withLegsEnded(event, hasStarted) };
  const decided = settled(event);
  return {
    ...decided,
    pairings: withLegsStarted({ ...decided, pairings: withLegsEnded(decided, hasStarted) }, newCode),
  };
}
