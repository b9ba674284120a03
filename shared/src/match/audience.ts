// Who may watch.
import {
  isOpenSeat,
  ok,
  phrase,
  refuse,
  type JoinOptions,
  type Refusal,
  type Requests,
} from '@tabletop-tanks/shared';
import { hashToken, newToken } from './secrets';
import { isClosedToSpectators, isListed, seatsOf, type MatchRecord, type Visitor } from './record';
import type { Change } from './seating';

const ID_LENGTH = 10;
const REMOVALS_KEPT = 200;

export function identify(
  { series, hostTokenHash }: MatchRecord,
  { token, hostToken, watchOnly }: JoinOptions,
): Visitor {
  return {
    id: hashToken(`${series}:${token ?? newToken()}`).slice(0, ID_LENGTH),
    tokenHash: token === undefined || watchOnly ? null : hashToken(token),
    isHost: hostToken !== undefined && hashToken(hostToken) === hostTokenHash,
  };
}

export function isSpectator(record: MatchRecord, visitor: Visitor): boolean {
  return seatsOf(record, visitor).length === 0;
}

/** A closed match still lets people in while it has a seat for them. */
export function admitsSpectators(record: MatchRecord): boolean {
  return !isClosedToSpectators(record) || (record.phase !== 'finished' && record.seats.some(isOpenSeat));
}

/** Why a visitor may not be here, if they may not. */
export function barOn(record: MatchRecord, visitor: Visitor): Refusal | null {
  if (visitor.isHost || !isSpectator(record, visitor)) return null;
  if (record.removed.includes(visitor.id)) return phrase('removed');
  return admitsSpectators(record) ? null : phrase('closed-to-spectators');
}

export function setClosed(record: MatchRecord, visitor: Visitor, { closed }: Requests['setClosed']): Change {
  if (!visitor.isHost) return refuse('host-only');
  return closed && isListed(record) ? refuse('public-match') : ok({ ...record, isClosed: closed });
}

export function setPublic(record: MatchRecord, visitor: Visitor, request: Requests['setPublic']): Change {
  if (!visitor.isHost) return refuse('host-only');
  return ok({ ...record, isPublic: request.public, isOpen: record.isOpen && request.public });
}

/** Leaves the other two choices alone, so that taking it back leaves the match as it was. */
export function setOpen(record: MatchRecord, visitor: Visitor, { open }: Requests['setOpen']): Change {
  if (!visitor.isHost) return refuse('host-only');
  return record.phase === 'lobby' ? ok({ ...record, isOpen: open }) : refuse('already-started');
}

export function removeSpectator(
  record: MatchRecord,
  visitor: Visitor,
  { id }: Requests['removeSpectator'],
  present: Iterable<Visitor>,
): Change {
  if (!visitor.isHost) return refuse('host-only');
  if (![...present].some((other) => other.id === id && !other.isHost && isSpectator(record, other)))
    return refuse('no-such-spectator');
  return ok({ ...record, removed: [...record.removed, id].slice(-REMOVALS_KEPT) });
}
