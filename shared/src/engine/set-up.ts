// Turns the options that a host requested into a match's validated options, for any game.
import { isUndefined, omitBy, uniq } from 'es-toolkit';
import * as z from 'zod';
import { fail, ok, type Result } from '../basics/result';
import { excerpt, isRecord, parse } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';
import type { Game, GameTypes } from './game';
import { MAX_SEATS, MAX_TURN_SEATS, seatSchema, sidesSchema } from './seats';

/** The schema of a handicap for each seat. Null, or a missing field, means no handicap. */
export function handicapsSchema<Handicap>(
  handicap: z.ZodType<Handicap>,
): z.ZodType<readonly (Handicap | null)[]> {
  return z.array(handicap.nullable()).max(MAX_SEATS).readonly();
}

const partyListsSchema = z.object({ teams: sidesSchema, handicaps: z.array(z.unknown()) }).partial();
const turnListsSchema = partyListsSchema.extend({
  teams: z
    .array(seatSchema.max(MAX_TURN_SEATS - 1))
    .readonly()
    .optional(),
});

function perSeatRefusal(request: unknown, seatCount: number): Refusal | null {
  const lists = parse(
    isRecord(request) && request.party ? partyListsSchema : turnListsSchema,
    request,
    'options',
  );
  if (!lists.ok) return lists.error;
  for (const [field, list] of Object.entries(lists.value))
    if (list.length !== seatCount)
      return phrase('one-per-seat', { field, given: list.length, count: seatCount });
  return lists.value.teams && uniq(lists.value.teams).length < 2 ? phrase('one-side') : null;
}

/** Merges the requested options over the preset's and validates them. The default preset is `classic`. */
export function configureGame<Types extends GameTypes>(
  game: Game<Types>,
  request: unknown,
  seatCount: number,
  preset = 'classic',
): Result<Types['options'], Refusal> {
  const base = Object.hasOwn(game.presets, preset) ? game.presets[preset] : undefined;
  if (!base)
    return refuse('unknown-preset', {
      preset: excerpt(preset),
      presets: Object.keys(game.presets).join(', '),
    });
  const given = request ?? {};
  const wanted = isRecord(given) ? { ...base.options, ...omitBy(given, isUndefined) } : given;
  const refusal = perSeatRefusal(wanted, seatCount);
  if (refusal) return fail(refusal);
  const options = game.configure(wanted, seatCount);
  if (!options.ok) return options;
  const { min, max } = game.seats(options.value);
  if (seatCount < min || seatCount > max)
    return refuse('seat-count', { min: min === max ? 'same' : min, max, count: seatCount });
  return ok(options.value);
}
