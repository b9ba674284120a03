// Starting a club event, acting on one, and opening the matches that it calls for.
import type * as z from 'zod';
import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import type { BotLevel } from '../engine/bot';
import type { SetUp } from '../match/life/create';
import { newCode } from '../match/secrets';
import { isRecord } from '../text/parse';
import { clockOrDefault } from '../protocol/http';
import type { Refusal } from '../text/phrase';
import { isOrganiser, type Changed, type ClubDraft, type Member } from './club';
import { isOwnAction, newEntrant, withAction } from './event/actions';
import { advance } from './event/advance';
import type { ClubEvent } from './event/event';
import { inSeatOrder, liveLeg, opponentsIn, setUpOf } from './event/pairing';
import { isOver } from './event/standings';
import { withOnlyMembers } from './event/updates';
import { CLUB_LIMITS } from './limits';
import { withReservedMatch } from './matches';
import { memberOf } from './members';
import { refuse } from './phrases';
import type { ClubPorts } from './ports';
import { recordRefusal } from './ratings';
import { ROTATION, type EventAction, type newEventSchema } from './requests';

const TOO_MANY_EVENTS = refuse('too-many-events', { limit: CLUB_LIMITS.runningEvents });

const isAtEventLimit = ({ events }: ClubDraft): boolean =>
  events.filter((event) => !isOver(event)).length >= CLUB_LIMITS.runningEvents;

type Request = z.output<typeof newEventSchema>;

/** Makes the first seat move first, in the games that have an option for it. */
export async function eventSetUps(
  { games, matches }: ClubPorts,
  { game, preset, options = {} }: Request,
): Promise<Result<SetUp[], Refusal>> {
  const setUps = [];
  for (const id of game === ROTATION ? Object.keys(games) : [game]) {
    const request = { game: id, preset, seats: ['human' as const, 'human' as const], options };
    const chosen =
      isRecord(options) && (await matches.checkSetUp({ ...request, options: { ...options, first: 0 } }));
    const setUp = chosen && chosen.ok ? chosen : await matches.checkSetUp(request);
    if (!setUp.ok) return setUp;
    setUps.push(setUp.value);
  }
  return ok(setUps);
}

export async function startEvent(
  ports: ClubPorts,
  club: ClubDraft,
  request: Request & { id: string },
  setUps: readonly SetUp[],
): Promise<Changed> {
  const { id, format, players, preset = 'classic', bestOf, length = 2 * players.length } = request;
  if (club.events.some((event) => event.id === id)) return ok(club);
  const members = new Set(players.flatMap((player) => memberOf(club, player)?.id ?? []));
  if (members.size < players.length) return refuse('no-such-member');
  if (isAtEventLimit(club)) return TOO_MANY_EVENTS;
  const refusal = await recordRefusal(ports, club);
  if (refusal) return fail(refusal);
  const clock = clockOrDefault(request.clock, at(setUps, 0).options);
  const terms = { id, format, setUps, preset, clock, bestOf, length, startedAt: ports.time.date() };
  const entrants = [...members].map((player) => newEntrant(player));
  const event = { ...terms, entrants, pairings: [], notes: [], isCutShort: false };
  return ok({ ...club, events: [...club.events, event] });
}

export function actOnEvent(
  { time }: ClubPorts,
  club: ClubDraft,
  member: Member,
  id: string,
  action: EventAction,
): Changed {
  const event = club.events.find((other) => other.id === id);
  if (!event) return refuse('no-such-event');
  if (!isOrganiser(member) && !isOwnAction(action, member.id)) return refuse('organisers-only');
  const named = 'player' in action ? action.player : undefined;
  if (named !== undefined && memberOf(club, named)?.id !== named) return refuse('no-such-member');
  const changed = withAction(event, action, { by: member.id, at: time.date() });
  if (!changed.ok) return changed;
  // Replaying or correcting a pairing can start a finished club event again.
  if (isOver(event) && !isOver(changed.value) && isAtEventLimit(club)) return TOO_MANY_EVENTS;
  return ok({ ...club, events: club.events.map((other) => (other === event ? changed.value : other)) });
}

function occupantFor(club: ClubDraft, event: ClubEvent, entrant: number): Member | BotLevel {
  const { player, bot } = at(event.entrants, entrant);
  const occupant = bot ?? memberOf(club, player ?? undefined);
  if (!occupant) throw new Error(`Event ${event.id} has paired someone who is not a member`);
  return occupant;
}

function withLegsOpened(ports: ClubPorts, club: ClubDraft, event: ClubEvent): ClubDraft {
  return event.pairings.reduce((current, pairing) => {
    const [code, opponents] = [liveLeg(pairing)?.code, opponentsIn(pairing)];
    if (!code || !opponents || club.matches.some((match) => match.code === code)) return current;
    const leg = pairing.legs.length - 1;
    return withReservedMatch(ports, current, {
      code,
      event: event.id,
      setUp: setUpOf(event, pairing, leg),
      clock: event.clock,
      seats: inSeatOrder(opponents, leg).map((entrant) => occupantFor(club, event, entrant)),
    });
  }, club);
}

/** Advances every club event, opens a match for each new leg, and drops the matches of cancelled legs. */
export function withEventsAdvanced(
  ports: ClubPorts,
  club: ClubDraft,
  hasStarted: (code: string) => boolean,
): ClubDraft {
  const isMember = (player: string): boolean => memberOf(club, player) !== undefined;
  const advanced = (event: ClubEvent): ClubEvent => advance(event, () => newCode(ports.entropy), hasStarted);
  const events = club.events.map((event) => {
    // A new result may lead to new pairings, so advance before asking whether the club event is over.
    const next = advanced(event);
    const remaining = isOver(next) ? next : withOnlyMembers(next, isMember, ports.time.date());
    return remaining === next ? next : advanced(remaining);
  });
  const live = new Set(
    events.flatMap(({ pairings }) => pairings.flatMap((pairing) => liveLeg(pairing)?.code ?? [])),
  );
  const matches = club.matches.filter(
    ({ code, event, isCounted }) => event === null || isCounted || live.has(code),
  );
  const newMatches = club.newMatches.filter(({ code }) => matches.some((match) => match.code === code));
  const draft: ClubDraft = { ...club, events, matches, newMatches };
  return events.reduce((current, event) => withLegsOpened(ports, current, event), draft);
}
