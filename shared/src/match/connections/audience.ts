// Who a visitor is, who may watch, and the host's requests that change that.
import { compact } from 'es-toolkit';
import type { JoinOptions, Requests } from '../../protocol/messages';
import { isOpenSeat } from '../../protocol/room-state';
import type { Refusal } from '../../text/phrase';
import { phrase } from '../../text/phrases';
import { changeUnless, type Change, type RequestContext } from '../life/change';
import {
  hostRefusal,
  setClosedRefusal,
  setMembersOnlyRefusal,
  setOpenRefusal,
  setPublicRefusal,
  type Situation,
} from '../permissions';
import type { Entropy } from '../ports';
import { isClosedToSpectators, isListed, type MatchRecord, type Visitor } from '../record';
import { isHost, keyOfPlayer, seatsOf } from '../seats/keys';
import { hashToken, newToken } from '../secrets';

const ID_LENGTH = 10;
const REMOVALS_KEPT = 200;

export function visitorId({ series }: MatchRecord, secret: string): string {
  return hashToken(`${series}:${secret}`).slice(0, ID_LENGTH);
}

/** What a client sent on joining, with what the server has found out about it. */
type Identity = Omit<JoinOptions, 'player'> &
  Pick<Visitor, 'device' | 'clubAccess' | 'label'> & { readonly playerId?: string };

export function identify(record: MatchRecord, identity: Identity, entropy: Entropy): Visitor {
  const { token, hostToken, playerId: player, device, clubAccess, label } = identity;
  const keys = compact([player && keyOfPlayer(player), token && hashToken(token)]);
  return {
    id: visitorId(record, token ?? identity.browserId ?? player ?? newToken(entropy)),
    keys: identity.watchOnly || clubAccess === 'screen' ? [] : keys,
    shownKeys: keys,
    isOwnScreen: identity.ownScreen,
    wantsShow: identity.show,
    player,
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

/** Whether anyone who has the code may watch. */
export function admitsAnyone(record: MatchRecord): boolean {
  return !record.club?.isMembersOnly && admitsSpectators(record);
}

/** True if a club's match is hidden from this visitor. Its own players always get in, so that they can finish it. */
export function isOutsider(record: MatchRecord, visitor: Visitor): boolean {
  return record.club?.isMembersOnly === true && !visitor.clubAccess && !holdsSeat(record, visitor);
}

export function joinRefusal(record: MatchRecord, visitor: Visitor): Refusal | null {
  if (isOutsider(record, visitor)) return phrase('members-only');
  const holder = visitor.isOwnScreen ? { ...visitor, keys: visitor.shownKeys } : visitor;
  if (isHost(record, holder) || !isSpectator(record, holder)) return null;
  if (record.removed.includes(visitor.id)) return phrase('removed');
  return admitsSpectators(record) ? null : phrase('closed-to-spectators');
}

export function setClosed(context: RequestContext, request: Requests['setClosed']): Change {
  return changeUnless(setClosedRefusal(context, request), () => ({
    ...context.record,
    isClosed: request.closed,
  }));
}

function withMembersOnly(record: MatchRecord, isMembersOnly: boolean): MatchRecord {
  return record.club ? { ...record, club: { ...record.club, isMembersOnly } } : record;
}

/**
 * Listing a club's match opens it to non-members. Listing also turns live aim off, and unlisting does not turn it
 * on again, because whoever found the match still has its code.
 */
function withListing(record: MatchRecord, listing: Pick<MatchRecord, 'isPublic' | 'isOpen'>): MatchRecord {
  const changed = { ...record, ...listing, hasLiveAim: record.hasLiveAim && !isListed(record) };
  return isListed(changed) ? withMembersOnly(changed, false) : changed;
}

/** Making a match members-only also takes it off the public list. */
export function setMembersOnly(context: RequestContext, { membersOnly }: Requests['setMembersOnly']): Change {
  const record = membersOnly
    ? withListing(context.record, { isPublic: false, isOpen: false })
    : context.record;
  return changeUnless(setMembersOnlyRefusal(context), () => withMembersOnly(record, membersOnly));
}

export function setPublic(context: RequestContext, { public: isPublic }: Requests['setPublic']): Change {
  const { record } = context;
  return changeUnless(setPublicRefusal(context), () =>
    withListing(record, { isPublic, isOpen: record.isOpen && isPublic }),
  );
}

/** Does not change `isPublic` or `isClosed`, so that unticking it restores what they were. */
export function setOpen(context: RequestContext, { open }: Requests['setOpen']): Change {
  const { record } = context;
  return changeUnless(setOpenRefusal(context), () =>
    withListing(record, { isPublic: record.isPublic, isOpen: open }),
  );
}

function audienceRefusal(context: RequestContext, id: string, present: Iterable<Visitor>): Refusal | null {
  const { record } = context;
  const isHere = [...present].some(
    (other) => other.id === id && !isHost(record, other) && isSpectator(record, other),
  );
  return hostRefusal(context) ?? (isHere ? null : phrase('no-such-spectator'));
}

export function removeSpectator(
  context: RequestContext,
  { id }: Requests['removeSpectator'],
  present: Iterable<Visitor>,
): Change {
  const { record } = context;
  return changeUnless(audienceRefusal(context, id, present), () => ({
    ...record,
    removed: [...record.removed, id].slice(-REMOVALS_KEPT),
    commentator: record.commentator === id ? null : record.commentator,
  }));
}

export function setCommentator(
  context: RequestContext,
  { id }: Requests['setCommentator'],
  present: Iterable<Visitor>,
): Change {
  const refusal = id === null ? hostRefusal(context) : audienceRefusal(context, id, present);
  return changeUnless(refusal, () => ({ ...context.record, commentator: id }));
}
