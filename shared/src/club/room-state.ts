// The state of a club's room, and its conversion to and from the views that pages draw.
// Colyseus Schema has no unions and no null in a list, so a union is sent as text, and such a null as ''.
import { sortBy } from 'es-toolkit';
import type { Day } from '../solo/progress';
import type { Decision, Leg, Note, Slot } from './event/event';
import type { ClubLine, ClubView, EventView, LiveMatch, MemberDaily, PairingView } from './views';

export type ShownMatch = Omit<LiveMatch, 'series' | 'outcome' | 'toAct'>;
export type ShownEvent = Omit<EventView, 'matches'>;

type MatchState = Omit<ShownMatch, 'players'> & { readonly players: readonly string[] };

interface PairingState {
  readonly round: number;
  readonly firstSide: string;
  readonly secondSide: string;
  readonly firstScore: number;
  readonly secondScore: number;
  readonly verdict: string | null;
  readonly reason: Decision['reason'] | null;
  readonly legs: readonly { readonly code: string; readonly verdict: string | null }[];
}

interface EventState extends Omit<ShownEvent, 'clock' | 'pairings' | 'notes'> {
  /** The club's revision when this club event last changed. */
  readonly version: number;
  readonly secondsPerTurn: number | null;
  readonly daysPerTurn: number | null;
  readonly pairings: readonly PairingState[];
  readonly notes: readonly (Omit<Note, 'players'> & { readonly players: readonly string[] })[];
}

/** What a member's page and a television both get. Lists that lose items are maps, so that patches stay small. */
export interface ClubState extends Pick<
  ClubView,
  'code' | 'name' | 'revision' | 'members' | 'formerMembers'
> {
  readonly matches: Readonly<Record<string, MatchState>>;
  readonly events: Readonly<Record<string, EventState>>;
}

export interface ClubRoomState extends ClubState {
  /** By line number. */
  readonly chat: Readonly<Record<string, ClubLine>>;
  /** For each date that is today somewhere on Earth. */
  readonly daily: readonly (MemberDaily & { readonly day: Day })[];
}

export interface ScreenRoomState {
  /** The code for a member to enter. */
  readonly code: string;
  /** Null until a member has entered the code. */
  readonly club: ClubState | null;
}

export interface ShownClub extends Omit<ClubState, 'matches' | 'events'> {
  /** The oldest first. */
  readonly matches: readonly ShownMatch[];
  /** The running club events, or else the last to finish. The latest first. */
  readonly events: readonly ShownEvent[];
}

const idsToText = (ids: readonly (string | null)[]): string[] => ids.map((id) => id ?? '');
const idsFromText = (ids: readonly string[]): (string | null)[] => ids.map((id) => id || null);
const unionFromText = (text: string): string | number => (/^\d/.test(text) ? Number(text) : text);

/** Like `eventToState`, this leaves extra fields for the Schema to drop. */
export function matchToState(match: LiveMatch): object {
  return { ...match, players: idsToText(match.players) };
}

function pairingToState({ round, sides, score, decision, legs }: PairingView): PairingState {
  return {
    round,
    firstSide: String(sides[0]),
    secondSide: String(sides[1]),
    firstScore: score[0],
    secondScore: score[1],
    verdict: decision && String(decision.verdict),
    reason: decision?.reason ?? null,
    legs: legs.map(({ code, verdict }) => ({ code, verdict: verdict?.toString() ?? null })),
  };
}

function pairingFromState({ round, verdict, reason, legs, ...pairing }: PairingState): PairingView {
  return {
    round,
    sides: [unionFromText(pairing.firstSide) as Slot, unionFromText(pairing.secondSide) as Slot],
    score: [pairing.firstScore, pairing.secondScore],
    decision: verdict && reason ? { verdict: unionFromText(verdict) as Decision['verdict'], reason } : null,
    legs: legs.map(({ code, verdict }) => ({
      code,
      verdict: verdict ? (unionFromText(verdict) as Leg['verdict']) : null,
    })),
  };
}

export function eventToState(view: EventView): object {
  return {
    ...view,
    ...view.clock,
    pairings: view.pairings.map(pairingToState),
    notes: view.notes.map((note) => ({ ...note, players: idsToText(note.players) })),
  };
}

function eventFromState({ secondsPerTurn, daysPerTurn, ...state }: EventState): ShownEvent {
  return {
    ...state,
    clock: secondsPerTurn ? { secondsPerTurn } : daysPerTurn ? { daysPerTurn } : null,
    pairings: state.pairings.map(pairingFromState),
    notes: state.notes.map((note) => ({ ...note, players: idsFromText(note.players) })),
  };
}

const shownEvents = new WeakMap<EventState, ShownEvent>();

/** An unchanged club event stays the same object, so that a page need not draw it again. */
export function clubFromState(state: ClubState): ShownClub {
  const matches = sortBy(Object.values(state.matches), ['createdAt', 'code']);
  const events = sortBy(Object.values(state.events), ['startedAt'])
    .toReversed()
    .map((event) => {
      const shown = shownEvents.get(event) ?? eventFromState(event);
      shownEvents.set(event, shown);
      return shown;
    });
  return {
    ...state,
    matches: matches.map((match) => ({ ...match, players: idsFromText(match.players) })),
    events,
  };
}
