import { BOT_LEVELS, type ClockControl } from '@tabletop-tanks/shared';
import {
  FORMATS,
  NOTE_KINDS,
  REASONS,
  summaryOf,
  VERDICTS,
  type ClubEvent,
  type PlayedMatch,
} from '@tabletop-tanks/shared/club';
import { countMatch, type MatchRuling } from '@tabletop-tanks/shared/match';
import * as z from 'zod';
import { flag, jsonOrNull, readOrNull } from '../../platform/db/columns';
import type { ClubEventRow, ClubResultRow } from '../../platform/db/schema';
import { handoverSchema, optionsSchema } from '../../match/store/stored-json';
import type { aliasResolver, ClubResult } from './club';

type Resolve = ReturnType<typeof aliasResolver>;

const EVENT_VERSION = 1;

const player = z.string().nullable();
const bot = z.enum(BOT_LEVELS).nullable();
const slot = z.union([z.number(), z.enum(['nobody', 'unknown'])]);
const clock: z.ZodType<ClockControl> = z
  .union([z.object({ secondsPerTurn: z.number() }), z.object({ daysPerTurn: z.number() })])
  .nullable();

const eventSchema: z.ZodType<ClubEvent> = z.object({
  id: z.string(),
  format: z.enum(FORMATS),
  setUps: z.array(z.object({ game: z.string(), options: optionsSchema, position: z.null() })),
  preset: z.string(),
  clock,
  bestOf: z.number(),
  length: z.number(),
  entrants: z.array(z.object({ player, bot, hasWithdrawn: z.boolean(), joinedAfter: z.number() })),
  pairings: z.array(
    z.object({
      round: z.number(),
      sides: z.tuple([slot, slot]),
      legs: z.array(z.object({ code: z.string(), verdict: z.literal([0, 1, 'draw', null]) })),
      ruling: z.object({ verdict: z.literal(VERDICTS), reason: z.enum(REASONS) }).nullable(),
    }),
  ),
  notes: z.array(
    z.object({ kind: z.enum(NOTE_KINDS), by: player, players: z.array(player), at: z.number() }),
  ),
  isCutShort: z.boolean(),
  startedAt: z.number(),
});
const contentSchema = z.object({ version: z.literal(EVENT_VERSION), event: eventSchema });

/** Version 0.1.0 stored one for each seat, in order, with none of the optional fields. */
const participantsSchema = z.array(
  z.object({
    seat: z.number().optional(),
    player,
    bot,
    side: z.number(),
    result: z.enum(['won', 'lost', 'drawn']).nullable(),
    isLate: z.boolean().optional(),
    handover: handoverSchema,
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

export function parseEvent(content: string, resolve: Resolve): ClubEvent {
  const { event } = contentSchema.parse(JSON.parse(content));
  return {
    ...event,
    entrants: event.entrants.map((entrant) => ({ ...entrant, player: resolve(entrant.player) })),
    notes: event.notes.map((note) => ({ ...note, by: resolve(note.by), players: note.players.map(resolve) })),
  };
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

/** The row holds what happened. What that counts for is worked out on reading, so that merges and rulings apply. */
export function parseResultRow(row: ClubResultRow, resolve: Resolve): PlayedMatch {
  const participants = participantsSchema
    .parse(JSON.parse(row.seats))
    .map((participant, seat) => ({ seat, ...participant, player: resolve(participant.player) }));
  const ruling = readOrNull(rulingSchema, row.ruling);
  const { seats, isRated } = countMatch({ participants, hasRatedTerms: row.is_rated === 1, ruling });
  const { code, event, game, finished_at: finishedAt } = row;
  return { code, event, game, seats, isRated, isRuled: ruling !== null, finishedAt };
}
