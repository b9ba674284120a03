import * as z from 'zod';
import { ok, type Result } from '../../../basics/result';
import type { Dice } from '../../../engine/dice';
import type { Game } from '../../../engine/game';
import { chooseMap } from '../../../engine/maps';
import { parse } from '../../../text/parse';
import type { Refusal } from '../../../text/phrase';
import { unlessProblems } from '../../../text/problems';
import { parsePage } from '../maps/page';
import { PAGES } from '../maps/pages';
import { apply } from './apply';
import { decide } from './decide';
import { phrase } from './phrases';
import { suggestFormation } from './placing';
import { resume } from './resume';
import { otherSide, SEATS } from './sides';
import {
  eventSchema,
  intentSchema,
  optionsSchema,
  pencilSchema,
  stateSchema,
  type Options,
  type Pencil,
  type State,
  type Types,
} from './state';
import { trail } from './trail';

const requestSchema = optionsSchema.extend({ map: z.unknown() }).partial();

function configure(input: unknown): Result<Options, Refusal> {
  const request = parse(requestSchema, input, 'options');
  if (!request.ok) return request;
  const {
    shape = 'circle',
    tanks = [5, 5],
    pace = 'one',
    goal = 'tanks',
    defender = null,
    shotsCrossMountains = false,
    first = null,
  } = request.value;
  const map = chooseMap(request.value.map ?? 'foothills', PAGES, parsePage);
  if (!map.ok) return map;
  const options = { map: map.value, shape, tanks, pace, goal, defender, shotsCrossMountains, first };
  const cramped = SEATS.filter((seat) => suggestFormation(options, seat) === null);
  return unlessProblems(
    options,
    cramped.map((seat) => phrase('no-room', { side: seat + 1 })),
  );
}

function start(options: Options, pencils: readonly Pencil[], dice: Dice): State {
  return {
    options,
    pencils: pencils.map((pencil, seat) => (seat === options.defender ? 'long' : pencil)),
    tanks: [],
    ruin: null,
    marks: [],
    vacated: [],
    phase: 'placing',
    turn: 1,
    // The defender, or the loser of the toss, places first and plays second.
    active: options.defender ?? (options.first === null ? dice.roll(2) - 1 : otherSide(options.first)),
    acted: [],
    again: null,
    quietTurns: 0,
    hasLoss: false,
    outcome: null,
  };
}

/** An attacker always starts, so in a defence the sides change roles. */
function rematchOptions(options: Options, { active: firstToPlace }: State): Options {
  const { defender, tanks } = options;
  return defender === null
    ? { ...options, first: firstToPlace }
    : { ...options, defender: otherSide(defender), tanks: [tanks[1], tanks[0]] };
}

export const rules: Game<Types> = {
  id: 'pencil-battle',
  rulesVersion: 1,
  schemas: {
    options: optionsSchema,
    loadout: pencilSchema,
    state: stateSchema,
    intent: intentSchema,
    event: eventSchema,
  },
  configure,
  seats: () => ({ min: 2, max: 2 }),
  checkLoadout: (_options, pencil) => ok(pencil),
  start,
  resume,
  rematchOptions,
  toAct: (state) => (state.outcome ? [] : [state.active]),
  contenders: () => SEATS,
  turn: (state) => state.turn,
  decide,
  // With two seats, nobody is left to play on.
  playOn: () => undefined,
  apply,
  outcome: (state) => state.outcome,
  trail,
  isSettingUp: (state) => state.phase === 'placing',
};
