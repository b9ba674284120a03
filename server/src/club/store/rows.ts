import { playedMatchOf } from '@tabletop-tanks/shared/club/build-views';
import type { ClubResult } from '@tabletop-tanks/shared/club/club';
import { clubEventSchema, type ClubEvent } from '@tabletop-tanks/shared/club/event/event';
import { summaryOf } from '@tabletop-tanks/shared/club/event/view';
import type { PlayedMatch } from '@tabletop-tanks/shared/club/views';
import { BOT_LEVELS } from '@tabletop-tanks/shared/engine/bot';
import type { MatchRuling } from '@tabletop-tanks/shared/match/effects/results';
import { handoverSchema } from '@tabletop-tanks/shared/match/record';
import { isEqual } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { flag, jsonOrNull, readOrNull } from '../../platform/db/columns';
import type { ClubEventRow, ClubResultRow, Db } from '../../platform/db/schema';

const EVENT_VERSION = 1;

const contentSchema = z.object({ version: z.literal(EVENT_VERSION), event: clubEventSchema });

/** Version 0.1.0 stored one participant for each seat, in order, with none of the optional fields. */
const participantsSchema = z.array(
  z.object({
    seat: z.number().optional(),
    player: z.string().nullable(),
    bot: z.enum(BOT_LEVELS).nullable(),
    side: z.number(),
    result: z.enum(['won', 'lost', 'drawn']).nullable(),
    isLate: z.boolean().optional(),
    handover: handoverSchema.optional(),
  }),
);
const rulingSchema: z.ZodType<MatchRuling> = z.union([z.number(), z.enum(['draw', 'void'])]);

export function makeEventRow(club: string, event: ClubEvent): ClubEventRow {
  const { startedAt, ...summary } = summaryOf(event);
  return {
    ...summary,
    club,
    started_at: startedAt,
    content: JSON.stringify({ version: EVENT_VERSION, event }),
  };
}

type CurrentId = (id: string | null) => string | null;

/** Club events and results keep the ids from their own time. This maps each to the id that the member has now. */
export async function currentIdsIn(db: Db, club: string): Promise<CurrentId> {
  const merged = await db
    .selectFrom('club_members')
    .innerJoin('aliases', 'aliases.player', 'club_members.player')
    .selectAll('aliases')
    .where('club', '=', club)
    .whereRef('aliases.id', '!=', 'aliases.player')
    .execute();
  const current = new Map<string | null, string>(merged.map(({ id, player }) => [id, player]));
  return (id) => current.get(id) ?? id;
}

/** By stored text. A change to one club event then costs no parse of the others, and they keep their identity. */
const parsedEvents = new LRUCache<string, ClubEvent>({
  maxSize: 4_000_000,
  sizeCalculation: (_event, content) => content.length,
  memoMethod: (content) => contentSchema.parse(JSON.parse(content)).event,
});

export function parseEvent(content: string, resolve: CurrentId): ClubEvent {
  const event = parsedEvents.memo(content);
  const entrants = event.entrants.map((entrant) => ({ ...entrant, player: resolve(entrant.player) }));
  const notes = event.notes.map((note) => ({
    ...note,
    by: resolve(note.by),
    players: note.players.map(resolve),
  }));
  return isEqual([entrants, notes], [event.entrants, event.notes]) ? event : { ...event, entrants, notes };
}

export function makeResultRow(
  club: string,
  { participants, hasRatedTerms, ruling, finishedAt, ...match }: ClubResult,
): ClubResultRow {
  return {
    ...match,
    club,
    seats: JSON.stringify(participants),
    is_rated: flag(hasRatedTerms),
    ruling: jsonOrNull(ruling),
    ruled_in: 0,
    finished_at: finishedAt,
  };
}

export function parseResultRow(row: ClubResultRow, resolve: CurrentId): PlayedMatch {
  const participants = participantsSchema
    .parse(JSON.parse(row.seats))
    .map((participant, seat) => ({ seat, ...participant, player: resolve(participant.player) }));
  const ruling = readOrNull(rulingSchema, row.ruling);
  return playedMatchOf({
    ...row,
    participants,
    hasRatedTerms: row.is_rated === 1,
    ruling,
    finishedAt: row.finished_at,
  });
}
