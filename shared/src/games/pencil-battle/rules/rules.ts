import * as z from 'zod';
import { at } from '../../../basics/lists';
import { ok, type Result } from '../../../basics/result';
import type { Dice } from '../../../engine/dice';
import type { Game } from '../../../engine/game';
import { chooseMap } from '../../../engine/maps';
import { sidesFor } from '../../../engine/seats';
import { withParty } from '../../../engine/with-party';
import { okUnlessRefused, parse } from '../../../text/parse';
import type { Refusal } from '../../../text/phrase';
import { parsePage } from '../maps/page';
import { PAGES } from '../maps/pages';
import { partyRules } from '../party/rules';
import { apply, trail } from './apply';
import { decide } from './decide';
import { phrase } from './phrases';
import { suggestFormation } from './placing';
import { resume } from './resume';
import { isDefender, otherSide, seatsOf, seatsOn, sideOfSeat, SIDES } from './sides';
import {
  eventSchema,
  intentSchema,
  optionsSchema,
  pencilSchema,
  stateSchema,
  twoSidesSchema,
  type Options,
  type Pencil,
  type State,
  type Types,
} from './state';
import { afterSeatLeft, contenders } from './turns';

const requestSchema = optionsSchema
  .omit({ party: true, arena: true })
  .extend({ map: z.unknown(), teams: twoSidesSchema })
  .partial();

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
    map: choice,
    ...later
  } = request.value;
  const map = chooseMap(choice ?? 'foothills', PAGES, parsePage);
  if (!map.ok) return map;
  const options = {
    map: map.value,
    shape,
    tanks,
    pace,
    goal,
    defender,
    shotsCrossMountains,
    first,
    ...later,
  };
  const cramped = SIDES.filter((side) =>
    seatsOn(options, side).some((seat) => suggestFormation(options, seat) === null),
  );
  return okUnlessRefused(
    options,
    cramped.map((side) => phrase('no-room', { side: side + 1 })),
  );
}

function start(options: Options, pencils: readonly Pencil[], dice: Dice): State {
  // The defender, or else the loser of the toss, places first and flicks second.
  const placing = options.defender ?? (options.first === null ? dice.roll(2) - 1 : otherSide(options.first));
  return {
    options,
    pencils: pencils.map((pencil, seat) => (isDefender(options, seat) ? 'long' : pencil)),
    ...sidesFor(options),
    ...((options.bunkerHits ?? 1) > 1 && { damage: [0, 0] }),
    tanks: [],
    ruin: null,
    marks: [],
    vacated: [],
    phase: 'placing',
    turn: 1,
    active: at(seatsOn(options, placing), 0),
    acted: [],
    again: null,
    quietTurns: 0,
    hasLoss: false,
    outcome: null,
  };
}

/** The other side starts the rematch. The attacker always starts, so with a defender the sides swap roles. */
function rematchOptions(options: Options, { active: firstToPlace }: State): Options {
  const { defender, tanks } = options;
  return defender === null
    ? { ...options, first: sideOfSeat(options, firstToPlace) }
    : { ...options, defender: otherSide(defender), tanks: [tanks[1], tanks[0]] };
}

const STANDARD = { quietRounds: 10, bunkerHits: 3 };

const presets: Game['presets'] = {
  standard: { options: STANDARD, minutes: 10 },
  skirmish: { options: { ...STANDARD, tanks: [3, 3] }, minutes: 5 },
  duel: { options: { ...STANDARD, map: 'duck-pond', tanks: [1, 1] }, minutes: 2 },
  raid: {
    options: { ...STANDARD, tanks: [3, 3], pace: 'all', goal: 'bunker' },
    minutes: 6,
  },
  hold: { options: { ...STANDARD, map: 'the-pass', defender: 0 }, minutes: 10 },
  classic: { options: {}, minutes: 10 },
};

const turnRules: Game<Types> = {
  id: 'pencil-battle',
  rulesVersion: 1,
  schemas: {
    options: optionsSchema,
    loadout: pencilSchema,
    state: stateSchema,
    intent: intentSchema,
    event: eventSchema,
  },
  presets,
  configure,
  seats: (options) => ({ min: seatsOf(options).length, max: seatsOf(options).length }),
  checkLoadout: (_options, pencil) => ok(pencil),
  start,
  resume,
  rematchOptions,
  toAct: (state) => (state.outcome ? [] : [state.active]),
  contenders,
  turn: (state) => state.turn,
  decide,
  afterSeatLeft,
  apply,
  outcome: (state) => state.outcome,
  trail,
  isFirstASide: true,
  isSettingUp: (state) => state.phase === 'placing',
};

export const rules = withParty(turnRules, partyRules);
