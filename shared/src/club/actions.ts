// What members and organisers can do to an event. Each action leaves a note.
import { at, patchAt } from '../basics/lists';
import { ok, type Result } from '../basics/result';
import type { Refusal } from '../text/phrase';
import { countPairings } from './counting';
import type { ClubEvent, Entrant, Pairing } from './event';
import { formatOf } from './formats';
import { CLUB_LIMITS } from './limits';
import { livePlaces, noted, withdrawn, type Signature } from './news';
import { finishedLegs, opponentsIn, withPairing } from './pairing';
import { refuse } from './phrases';
import type { EventAction } from './requests';
import { isOver } from './standings';

type Changed = Result<ClubEvent, Refusal>;
type Action<Type> = Extract<EventAction, { type: Type }>;

export function newEntrant(player: string, joinedAfter = 0): Entrant {
  return { player, bot: null, hasWithdrawn: false, joinedAfter };
}

function placeOf({ entrants }: ClubEvent, player: string, { isIn }: { isIn: boolean }): number {
  return entrants.findIndex((entrant) => entrant.player === player && entrant.hasWithdrawn !== isIn);
}

function enter(event: ClubEvent, { player }: Action<'enter'>, signature: Signature): Changed {
  const { entrants, pairings } = event;
  if (placeOf(event, player, { isIn: true }) >= 0) return refuse('already-entered');
  const earlier = placeOf(event, player, { isIn: false });
  const entrant = earlier >= 0 ? earlier : entrants.length;
  if (entrant >= CLUB_LIMITS.entrants) return refuse('event-full', { limit: CLUB_LIMITS.entrants });
  const entered = { ...event, entrants: entrants.toSpliced(entrant, 1, newEntrant(player, pairings.length)) };
  return formatOf(event).admit(noted(entered, signature, 'entered', [player]), entrant);
}

function withdraw(event: ClubEvent, { player }: Action<'withdraw'>, signature: Signature): Changed {
  const [entrant] = livePlaces(event, player);
  return entrant === undefined ? refuse('not-entered') : ok(withdrawn(event, entrant, signature));
}

/** Also gives back the pairings that they have lost only by having withdrawn. */
function broughtBack(event: ClubEvent, entrant: number): ClubEvent {
  if (!at(event.entrants, entrant).hasWithdrawn) return event;
  const back = { ...event, entrants: patchAt(event.entrants, entrant, { hasWithdrawn: false }) };
  const admitted = formatOf(event).admit(back, entrant);
  return admitted.ok ? admitted.value : back;
}

/** The newcomer has the place with its results so far. A leg that is live starts again. */
function substitute(
  event: ClubEvent,
  { entrant, ...newcomer }: Action<'substitute'>,
  signature: Signature,
): Changed {
  const [player, bot] = [newcomer.player ?? null, newcomer.bot ?? null];
  const replaced = event.entrants[entrant];
  if (!replaced) return refuse('not-entered');
  if (player !== null && event.entrants.some((other) => other.player === player))
    return refuse('already-entered');
  const stop = (pairing: Pairing): Pairing =>
    pairing.sides.includes(entrant) ? { ...pairing, legs: finishedLegs(pairing) } : pairing;
  const changed = {
    ...event,
    entrants: patchAt(event.entrants, entrant, { player, bot }),
    pairings: event.pairings.map(stop),
  };
  return ok(
    noted(broughtBack(changed, entrant), signature, bot ? 'bot-put-in' : 'substituted', [
      replaced.player,
      player,
    ]),
  );
}

/** A walkover, or for a pairing that has a result, a correction. */
function rule(event: ClubEvent, { pairing: index, verdict }: Action<'rule'>, signature: Signature): Changed {
  const pairing = event.pairings[index];
  const opponents = pairing && opponentsIn(pairing);
  if (!opponents) return refuse('no-such-pairing-yet');
  if (verdict === 'draw' && event.format === 'knockout') return refuse('knockout-needs-winner');
  const { decision } = at(countPairings(event), index);
  if (decision?.verdict === verdict) return ok(event);
  const reason = decision ? 'corrected' : 'walkover';
  const ruled = withPairing(event, index, { ruling: { verdict, reason } });
  const players = (verdict === 1 ? opponents.toReversed() : opponents).map(
    (entrant) => at(event.entrants, entrant).player,
  );
  const goesOn = verdict !== 'draw' && event.format === 'knockout';
  return ok(
    noted(
      goesOn ? broughtBack(ruled, opponents[verdict]) : ruled,
      signature,
      verdict === 'draw' ? 'drawn' : reason,
      players,
    ),
  );
}

function replay(event: ClubEvent, { pairing: index }: Action<'replay'>, signature: Signature): Changed {
  const pairing = event.pairings[index];
  const opponents = pairing && opponentsIn(pairing);
  if (!opponents) return refuse('no-such-pairing-yet');
  const cleared = opponents.reduce(broughtBack, withPairing(event, index, { legs: [], ruling: null }));
  return ok(
    noted(
      cleared,
      signature,
      'replayed',
      opponents.map((entrant) => at(event.entrants, entrant).player),
    ),
  );
}

/** Whether this member may do it without being an organiser. */
export function isOwnAffair(action: EventAction, member: string): boolean {
  return (action.type === 'enter' || action.type === 'withdraw') && action.player === member;
}

/** A result can be corrected or replayed after the end too, which may set the event going again. */
export function withAction(event: ClubEvent, action: EventAction, signature: Signature): Changed {
  if (action.type === 'rule') return rule(event, action, signature);
  if (action.type === 'replay' && !event.isCutShort) return replay(event, action, signature);
  if (action.type === 'replay' || isOver(event)) return refuse('event-over');
  if (action.type === 'enter') return enter(event, action, signature);
  if (action.type === 'withdraw') return withdraw(event, action, signature);
  if (action.type === 'substitute') return substitute(event, action, signature);
  return ok(noted({ ...event, isCutShort: true }, signature, 'ended', []));
}
