// Moves a club event forward: decides unplayable pairings, makes new ones, and starts legs.
import { at } from '../../basics/lists';
import type { ClubEvent, Decision, Pairing, Verdict } from './event';
import { formatOf } from './formats';
import { decisionOf, finishedLegs, levelVerdict, liveLeg, opponentsIn } from './pairing';

/** The side that is not missing wins. */
export function verdictWithout([isFirstMissing, isSecondMissing]: readonly boolean[]): Verdict {
  return isFirstMissing && isSecondMissing ? 'neither' : isFirstMissing ? 1 : 0;
}

/** Decides a pairing that cannot be played: a side has withdrawn, or both are bots. */
function automaticRuling(event: ClubEvent, pairing: Pairing): Decision | null {
  const opponents = opponentsIn(pairing)?.map((entrant) => at(event.entrants, entrant));
  if (!opponents || decisionOf(event, pairing)) return null;
  const areGone = opponents.map(({ hasWithdrawn }) => hasWithdrawn);
  if (areGone.includes(true)) return { verdict: verdictWithout(areGone), reason: 'withdrawn' };
  return opponents.every(({ bot }) => bot) ? { verdict: levelVerdict(event, pairing), reason: 'bots' } : null;
}

function withPairingsDecided(event: ClubEvent): ClubEvent {
  const arranged = formatOf(event).arrange(event);
  const rulings = arranged.pairings.map((pairing) => automaticRuling(arranged, pairing));
  if (arranged === event && !rulings.some(Boolean)) return event;
  const pairings = arranged.pairings.map((pairing, index) => ({
    ...pairing,
    ruling: rulings[index] ?? pairing.ruling,
  }));
  return withPairingsDecided({ ...arranged, pairings });
}

type HasStarted = (code: string) => boolean;

/** A ruling ends a live leg. A leg in play takes its verdict, so withdrawing cannot dodge a loss. */
function withLegsEnded(event: ClubEvent, hasStarted: HasStarted): Pairing[] {
  return event.pairings.map((pairing) => {
    const [live, verdict] = [liveLeg(pairing), pairing.ruling?.verdict];
    if (!live || (!event.isCutShort && verdict === undefined)) return pairing;
    const isForfeit = verdict !== undefined && verdict !== 'neither' && hasStarted(live.code);
    return { ...pairing, legs: [...finishedLegs(pairing), ...(isForfeit ? [{ ...live, verdict }] : [])] };
  });
}

/** Starts a leg in each pairing whose sides are both free. Pairings already begun go first. */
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

/** Call after every change. The result is over or has a live leg, and is the same object if unchanged. */
export function advance(event: ClubEvent, newCode: () => string, hasStarted: HasStarted): ClubEvent {
  const decided = event.isCutShort ? event : withPairingsDecided(event);
  const ended = withLegsEnded(decided, hasStarted);
  const pairings = event.isCutShort ? ended : withLegsStarted({ ...decided, pairings: ended }, newCode);
  const isSame = pairings.every((pairing, index) => pairing === decided.pairings[index]);
  return isSame ? decided : { ...decided, pairings };
}
