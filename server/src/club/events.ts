// Starting an event, and acting on one.
import { fail, isRecord, ok, type Refusal, type Result } from '@tabletop-tanks/shared';
import {
  CLUB_LIMITS,
  isOrganiser,
  isOver,
  isOwnAffair,
  newEntrant,
  refuse,
  ROTATION,
  withAction,
  type ClubEvent,
  type EventAction,
  type newEventSchema,
} from '@tabletop-tanks/shared/club';
import type { SetUp } from '@tabletop-tanks/shared/match';
import type * as z from 'zod';
import { setUpFor } from '../match/bots/set-up';
import type { ClubServices } from './services';
import type { Changed, ClubDraft, Member } from './store/club';
import { memberOf } from './members';
import { recordRefusal } from './record';

type Request = z.output<typeof newEventSchema>;

/** The first seat starts, in a game that lets that be chosen. */
export async function setUpsFor(
  services: ClubServices,
  { game, preset, options = {} }: Request,
): Promise<Result<SetUp[], Refusal>> {
  const setUps = [];
  for (const id of game === ROTATION ? Object.keys(services.games) : [game]) {
    const request = { game: id, preset, seats: ['human' as const, 'human' as const], options };
    const chosen =
      isRecord(options) && (await setUpFor(services, { ...request, options: { ...options, first: 0 } }));
    const setUp = chosen && chosen.ok ? chosen : await setUpFor(services, request);
    if (!setUp.ok) return setUp;
    setUps.push(setUp.value);
  }
  return ok(setUps);
}

export async function startEvent(
  services: ClubServices,
  club: ClubDraft,
  {
    id,
    format,
    players,
    preset = 'classic',
    clock,
    bestOf,
    length = 2 * players.length,
  }: Request & { id: string },
  setUps: readonly SetUp[],
): Promise<Changed> {
  if (club.events.some((event) => event.id === id)) return ok(club);
  const members = new Set(players.flatMap((player) => memberOf(club, player)?.id ?? []));
  if (members.size < players.length) return refuse('no-such-member');
  const limit = CLUB_LIMITS.runningEvents;
  if (club.events.filter((event) => !isOver(event)).length >= limit)
    return refuse('too-many-events', { limit });
  const refusal = await recordRefusal(services, club);
  if (refusal) return fail(refusal);
  const event: ClubEvent = {
    id,
    format,
    setUps,
    preset,
    clock,
    bestOf,
    length,
    entrants: [...members].map((player) => newEntrant(player)),
    pairings: [],
    notes: [],
    isCutShort: false,
    startedAt: Date.now(),
  };
  return ok({ ...club, events: [...club.events, event] });
}

export function actOnEvent(club: ClubDraft, member: Member, id: string, action: EventAction): Changed {
  const event = club.events.find((other) => other.id === id);
  if (!event) return refuse('no-such-event');
  if (!isOrganiser(member) && !isOwnAffair(action, member.id)) return refuse('organisers-only');
  const named = 'player' in action ? action.player : undefined;
  if (named !== undefined && memberOf(club, named)?.id !== named) return refuse('no-such-member');
  const changed = withAction(event, action, { by: member.id, at: Date.now() });
  if (!changed.ok) return changed;
  return ok({
    ...club,
    events: club.events.map((other) => (other === event ? changed.value : other)),
  });
}
