// The request bodies of a club's routes.
import { uniq } from 'es-toolkit';
import * as z from 'zod';
import { BOT_LEVELS } from '../engine/bot';
import { CHAT } from '../protocol/chat';
import { createMatchSchema, playerIdSchema } from '../protocol/http';
import { lineSchema, nameSchema, personNameSchema } from '../text/names';
import { FORMATS } from './event/event';
import { CLUB_LIMITS } from './limits';

/** In place of a game's id: each game in turn. */
export const ROTATION = 'rotation';
export const BEST_OF = [1, 3, 5] as const;

/** Most powerful first. `removed` becomes `left` when the invitation next changes. */
export const ROLES = ['owner', 'organiser', 'member', 'removed', 'left'] as const;
export type ClubRole = (typeof ROLES)[number];

export const newClubSchema = z.strictObject({ name: personNameSchema, password: z.string().optional() });
export const renamingSchema = newClubSchema.pick({ name: true });
export const roleSchema = z.strictObject({ role: z.enum(ROLES).exclude(['removed', 'left']) });
export const clubLineSchema = z.strictObject({ text: lineSchema(CHAT.maxLength) });

export const screenSchema = z.strictObject({ code: z.string().max(40) });

export const tableSchema = createMatchSchema.omit({ reserved: true });

const termsSchema = createMatchSchema.pick({ game: true, preset: true, clock: true });

export const dealSchema = termsSchema.extend({ teams: z.boolean().default(false) });

const { fewestEntrants, entrants, turnsAtTable } = CLUB_LIMITS;
const ENTRANT_RANGE = `must be ${fewestEntrants} to ${entrants} players`;

export const eventIdSchema = z.string().regex(/^\w{8,32}$/, 'must be 8 to 32 letters and digits');

export const newEventSchema = termsSchema.extend({
  format: z.enum(FORMATS),
  /** The best seed first. */
  players: z
    .array(playerIdSchema)
    .min(fewestEntrants, ENTRANT_RANGE)
    .max(entrants, ENTRANT_RANGE)
    .refine((players) => uniq(players).length === players.length, 'must name each player once'),
  options: z.unknown().optional(),
  bestOf: z.literal(BEST_OF).default(1),
  length: z.int().min(2).max(turnsAtTable).optional(),
  /** A request that is sent again with the same id starts no second event. */
  id: eventIdSchema.optional(),
});

const index = z.int().min(0);

export const eventActionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('enter'), player: playerIdSchema }),
  z.strictObject({ type: z.literal('withdraw'), player: playerIdSchema }),
  z
    .strictObject({
      type: z.literal('substitute'),
      entrant: index,
      player: playerIdSchema.optional(),
      bot: z.enum(BOT_LEVELS).optional(),
    })
    .refine(({ player, bot }) => !player !== !bot, 'must have either a player or a bot'),
  z.strictObject({ type: z.literal('rule'), pairing: index, verdict: z.literal([0, 1, 'draw']) }),
  z.strictObject({ type: z.literal('replay'), pairing: index }),
  z.strictObject({ type: z.literal('end') }),
]);
export type EventAction = z.infer<typeof eventActionSchema>;

export const sharedThingSchema = z.strictObject({
  shelf: z.enum(['maps', 'armies']),
  name: nameSchema,
  /** JSON, as a player's own shelf holds it. The server does not parse it. */
  text: z
    .string()
    .min(1)
    .refine((text) => !text.includes('\0'), 'must not hold control characters'),
});
export type SharedThing = z.infer<typeof sharedThingSchema>;
