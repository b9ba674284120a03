// Who may watch.
import type { JoinOptions, Requests } from '../../protocol/messages';
import { isOpenSeat } from '../../protocol/room-state';
import type { Refusal } from '../../text/phrase';
import { phrase } from '../../text/phrases';
import { changeUnless, type Asker, type Change } from '../life/change';
import { isHost, keyOfPlayer, seatsOf } from '../seats/keys';
import {
  hostFault,
  setClosedFault,
  setMembersOnlyFault,
  setOpenFault,
  setPublicFault,
  type Situation,
} from '../permissions';
import type { Entropy } from '../ports';
import { isClosedToSpectators, isListed, type MatchRecord, type Visitor } from '../record';
import { hashToken, newToken } from '../secrets';

const ID_LENGTH = 10;
const REMOVALS_KEPT = 200;

export function visitorId({ series }: MatchRecord, secret: string): string {
  return hashToken(`${series}:${secret}`).slice(0, ID_LENGTH);
}

/** `players` are the ids of the visitor's player: the present one, and then those that were merged into it. */
export function identify(
  record: MatchRecord,
  {
    token,
    hostToken,
    watchOnly,
    ownScreen,
    show,
    players = [],
    device,
    clubAccess,
    label,
  }: JoinOptions &
    Pick<Visitor, 'clubAccess' | 'label'> & {
      readonly players?: readonly string[];
      readonly device?: string;
    },
  entropy: Entropy,
): Visitor {
  const keys = [...players.map(keyOfPlayer), ...(token === undefined ? [] : [hashToken(token)])];
  return {
    id: visitorId(record, token ?? players[0] ?? newToken(entropy)),
    keys: watchOnly || clubAccess === 'screen' ? [] : keys,
    shownKeys: keys,
    isOwnScreen: ownScreen,
    wantsShow: show,
    player: players[0],
    device,
    clubAccess,
    label,
    hasHostToken: hostToken !== undefined && hashToken(hostToken) === record.hostTokenHash,
  };
}

export function roleOf(record: MatchRecord, visitor: Visitor): Situation['role'] {
  return {
    seats: seatsOf(record, visitor),
    isHost: isHost(record, visitor),
    ...(visitor.clubAccess === 'organiser' && { isOrganiser: true }),
  };
}

export function isSpectator(record: MatchRecord, visitor: Visitor): boolean {
  return seatsOf(record, visitor).length === 0;
}

/** Also true for a player's own big screen, which joins as a spectator. */
export function holdsSeat(record: MatchRecord, { shownKeys }: Pick<Visitor, 'shownKeys'>): boolean {
  return seatsOf(record, { keys: shownKeys }).length > 0;
}

/** A closed match still lets people in while it has a seat for them. */
export function admitsSpectators(record: MatchRecord): boolean {
  return !isClosedToSpectators(record) || (record.phase !== 'finished' && record.seats.some(isOpenSeat));
}

/** Whether its code is all that it takes to watch. */
export function admitsAnyone(record: MatchRecord): boolean {
  return !record.club?.isMembersOnly && admitsSpectators(record);
}

/** Someone who may learn nothing of a club's match. Its own players always get in, so that it can be finished. */
export function isOutsider(record: MatchRecord, visitor: Visitor): boolean {
  return record.club?.isMembersOnly === true && !visitor.clubAccess && !holdsSeat(record, visitor);
}

/** Why a visitor may not be here, if they may not. */
export function barOn(record: MatchRecord, visitor: Visitor): Refusal | null {
  if (isOutsider(record, visitor)) return phrase('members-only');
  const holder = visitor.isOwnScreen ? { ...visitor, keys: visitor.shownKeys } : visitor;
  if (isHost(record, holder) || !isSpectator(record, holder)) return null;
  if (record.removed.includes(visitor.id)) return phrase('removed');
  return admitsSpectators(record) ? null : phrase('closed-to-spectators');
}

export function setClosed(asker: Asker, request: Requests['setClosed']): Change {
  return changeUnless(setClosedFault(asker, request), () => ({ ...asker.record, isClosed: request.closed }));
}

function withMembersOnly(record: MatchRecord, isMembersOnly: boolean): MatchRecord {
  return record.club ? { ...record, club: { ...record.club, isMembersOnly } } : record;
}

/**
 * Listing a club's match opens it. Live aim starts off in a listed match, and stays off afterwards, since whoever found the
 * match still has its code.
 */
function withListing(record: MatchRecord, listing: Pick<MatchRecord, 'isPublic' | 'isOpen'>): MatchRecord {
  const changed = { ...record, ...listing, hasLiveAim: record.hasLiveAim && !isListed(record) };
  return isListed(changed) ? withMembersOnly(changed, false) : changed;
}

/** A match that is for members again also leaves the public list. */
export function setMembersOnly(asker: Asker, { membersOnly }: Requests['setMembersOnly']): Change {
  const record = membersOnly ? withListing(asker.record, { isPublic: false, isOpen: false }) : asker.record;
  return changeUnless(setMembersOnlyFault(asker), () => withMembersOnly(record, membersOnly));
}

export function setPublic(asker: Asker, { public: isPublic }: Requests['setPublic']): Change {
  const { record } = asker;
  return changeUnless(setPublicFault(asker), () =>
    withListing(record, { isPublic, isOpen: record.isOpen && isPublic }),
  );
}

/** Leaves the other two choices alone, so that taking it back leaves them as they were. */
export function setOpen(asker: Asker, { open }: Requests['setOpen']): Change {
  const { record } = asker;
  return changeUnless(setOpenFault(asker), () =>
    withListing(record, { isPublic: record.isPublic, isOpen: open }),
  );
}

function audienceFault(asker: Asker, id: string, present: Iterable<Visitor>): Refusal | null {
  const { record } = asker;
  const isHere = [...present].some(
    (other) => other.id === id && !isHost(record, other) && isSpectator(record, other),
  );
  return hostFault(asker) ?? (isHere ? null : phrase('no-such-spectator'));
}

export function removeSpectator(
  asker: Asker,
  { id }: Requests['removeSpectator'],
  present: Iterable<Visitor>,
): Change {
  const { record } = asker;
  return changeUnless(audienceFault(asker, id, present), () => ({
    ...record,
    removed: [...record.removed, id].slice(-REMOVALS_KEPT),
    commentator: record.commentator === id ? null : record.commentator,
  }));
}

export function setCommentator(
  asker: Asker,
  { id }: Requests['setCommentator'],
  present: Iterable<Visitor>,
): Change {
  const fault = id === null ? hostFault(asker) : audienceFault(asker, id, present);
  return changeUnless(fault, () => ({ ...asker.record, commentator: id }));
}
