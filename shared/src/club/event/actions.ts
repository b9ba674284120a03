// What members and organisers can do to a club event. Each action leaves a note.
import { at, patchAt } from '../../basics/lists';
import { ok, type Result } from '../../basics/result';
import type { Refusal } from '../../text/phrase';
import { CLUB_LIMITS } from '../limits';
import { refuse } from '../phrases';
import type { EventAction } from '../requests';
import { countPairings } from './counting';
import type { ClubEvent, Entrant, Pairing } from './event';
import { formatOf } from './formats';
import { finishedLegs, opponentsIn, withPairing } from './pairing';
import { isOver } from './standings';
import { activeEntrants, withdrawn, withNote, type Stamp } from './updates';

type Changed = Result<ClubEvent, Refusal>;
type Action<Type> = Extract<EventAction, { type: Type }>;

export function newEntrant(player: string, joinedAfter = 0): Entrant {
  return { player, bot: null, hasWithdrawn: false, joinedAfter };
}

function findEntrant({ entrants }: ClubEvent, player: string, { isIn }: { isIn: boolean }): number {
  return entrants.findIndex((entrant) => entrant.player === player && entrant.hasWithdrawn !== isIn);
}

function enter(event: ClubEvent, { player }: Action<'enter'>, stamp: Stamp): Changed {
  const { entrants, pairings } = event;
  if (findEntrant(event, player, { isIn: true }) >= 0) return refuse('already-entered');
  const earlier = findEntrant(event, player, { isIn: false });
  const entrant = earlier >= 0 ? earlier : entrants.length;
  if (entrant >= CLUB_LIMITS.entrants) return refuse('event-full', { limit: CLUB_LIMITS.entrants });
  const entered = { ...event, entrants: entrants.toSpliced(entrant, 1, newEntrant(player, pairings.length)) };
  return formatOf(event).addEntrant(withNote(entered, stamp, 'entered', [player]), entrant);
}

function withdraw(event: ClubEvent, { player }: Action<'withdraw'>, stamp: Stamp): Changed {
  const [entrant] = activeEntrants(event, player);
  return entrant === undefined ? refuse('not-entered') : ok(withdrawn(event, entrant, stamp));
}

/** Undoes a withdrawal, and reopens the pairings that the entrant lost only by withdrawing. */
function reinstate(event: ClubEvent, entrant: number): ClubEvent {
  if (!at(event.entrants, entrant).hasWithdrawn) return event;
  const back = { ...event, entrants: patchAt(event.entrants, entrant, { hasWithdrawn: false }) };
  const admitted = formatOf(event).addEntrant(back, entrant);
  return admitted.ok ? admitted.value : back;
}

/** The newcomer inherits the entrant's results. A live leg starts again. */
function substitute(event: ClubEvent, { entrant, ...newcomer }: Action<'substitute'>, stamp: Stamp): Changed {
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
    withNote(reinstate(changed, entrant), stamp, bot ? 'bot-put-in' : 'substituted', [
      replaced.player,
      player,
    ]),
  );
}

/** Gives a walkover, or corrects the result if the pairing has one. */
function rule(event: ClubEvent, { pairing: index, verdict }: Action<'rule'>, stamp: Stamp): Changed {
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
    withNote(
      goesOn ? reinstate(ruled, opponents[verdict]) : ruled,
      stamp,
      verdict === 'draw' ? 'drawn' : reason,
      players,
    ),
  );
}

function replay(event: ClubEvent, { pairing: index }: Action<'replay'>, stamp: Stamp): Changed {
  const pairing = event.pairings[index];
  const opponents = pairing && opponentsIn(pairing);
  if (!opponents) return refuse('no-such-pairing-yet');
  const cleared = opponents.reduce(reinstate, withPairing(event, index, { legs: [], ruling: null }));
  return ok(
    withNote(
      cleared,
      stamp,
      'replayed',
      opponents.map((entrant) => at(event.entrants, entrant).player),
    ),
  );
}

/** Members may enter or withdraw themselves. Every other action needs an organiser. */
export function isOwnAction(action: EventAction, member: string): boolean {
  return (action.type === 'enter' || action.type === 'withdraw') && action.player === member;
}

/** A result can also be corrected or replayed after the end, which may restart the club event. */
export function withAction(event: ClubEvent, action: EventAction, stamp: Stamp): Changed {
  if (action.type === 'rule') return rule(event, action, stamp);
  if (action.type === 'replay' && !event.isCutShort) return replay(event, action, stamp);
  if (action.type === 'replay' || isOver(event)) return refuse('event-over');
  if (action.type === 'enter') return enter(event, action, stamp);
  if (action.type === 'withdraw') return withdraw(event, action, stamp);
  if (action.type === 'substitute') return substitute(event, action, stamp);
  return ok(withNote({ ...event, isCutShort: true }, stamp, 'ended', []));
}
