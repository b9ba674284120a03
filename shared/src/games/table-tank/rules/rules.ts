import { range } from 'es-toolkit';
import * as z from 'zod';
import { at } from '../../../basics/lists';
import { fail, ok, unwrap, type Result } from '../../../basics/result';
import { rollOff, type Dice } from '../../../engine/dice';
import { Draft } from '../../../engine/draft';
import type { Game } from '../../../engine/game';
import { firstSeatSchema, sidesFor, teamsAmong, type Seat } from '../../../engine/seats';
import { withParty } from '../../../engine/with-party';
import { excerpt, parse } from '../../../text/parse';
import type { Refusal } from '../../../text/phrase';
import { refuse } from '../../../text/phrases';
import { parseMap } from '../maps/map-text';
import { defaultMapId, MAPS } from '../maps/shipped';
import { partyRules } from '../party/rules';
import { apply } from './apply';
import { afterSeatLeft, beginTurn, decide } from './decide';
import { phrase } from './phrases';
import { resume } from './resume';
import {
  eventSchema,
  intentSchema,
  optionsSchema,
  stateSchema,
  type Event,
  type Options,
  type State,
  type Types,
} from './state';
import { contenders } from './tanks';

/** With longer guns, more players have fewer revivals, so that nobody who is out waits long. */
function usualRevivals({ level = 1 }: Pick<Options, 'level'>, seatCount: number): number {
  return level > 1 ? Math.max(1, 5 - seatCount) : 3;
}

function configure(input: unknown, seatCount: number): Result<Options, Refusal> {
  const request = parse(
    optionsSchema.extend({ first: firstSeatSchema(seatCount) }).partial(),
    input,
    'options',
  );
  if (!request.ok) return request;
  const {
    map: choice = defaultMapId(seatCount, request.value),
    die,
    revivals = usualRevivals(request.value, seatCount),
    mayEndOnStart = false,
    first = null,
    ...later
  } = request.value;
  const shipped = MAPS.find(({ id }) => id === choice);
  if (!shipped && !/[\r\n]/.test(choice))
    return refuse('unknown-map', { map: excerpt(choice), maps: MAPS.map(({ id }) => id).join(', ') });
  const map = shipped?.text ?? choice;
  const parsed = parseMap(map);
  if (!parsed.ok) return parsed;
  const options = { map, die: die ?? 6, revivals, mayEndOnStart, first, ...later };
  const homeless = captainsOf(options, seatCount).find((seat) => !parsed.value.headquarters?.[seat]);
  return homeless === undefined ? ok(options) : fail(phrase('no-headquarters', { base: homeless + 1 }));
}

/** The first seat of each side, whose headquarters the side defends. Empty unless the goal is `headquarters`. */
export function captainsOf(options: Options, seatCount: number): Seat[] {
  const teams = options.goal === 'headquarters' ? teamsAmong(sidesFor(options), range(seatCount)) : [];
  return teams.map((team) => at(team, 0));
}

function start(options: Options, loadouts: readonly null[], dice: Dice): State {
  const { map, die, revivals, mayEndOnStart, first, boostRounds, level, crates, handicaps, goal } = options;
  const { board, bases: allBases, npcs, headquarters: sites = [] } = unwrap(parseMap(map));
  const bases = allBases.slice(0, loadouts.length);
  const players = bases.map((base, seat) => ({
    ...base,
    level: level ?? 1,
    revivals,
    out: false,
    quietTurns: 0,
    ...handicaps?.[seat],
  }));
  const headquarters = captainsOf(options, loadouts.length).map((seat) => ({ seat, cell: at(sites, seat) }));
  const later = {
    ...sidesFor(options),
    ...(goal === 'headquarters' && { headquarters }),
    ...(crates && { crates: [] }),
    ...(level && { startingLevel: level }),
    ...(boostRounds ? { boost: { rounds: boostRounds, given: 0 } } : {}),
  };
  const draft = new Draft<State, Event>(
    {
      board,
      bases,
      players,
      npcs,
      die,
      mayEndOnStart,
      turn: 0,
      active: 0,
      roll: 0,
      steps: 0,
      outcome: null,
      ...later,
    },
    apply,
  );
  beginTurn(draft, first ?? rollOff(players.length, dice), dice);
  return draft.state;
}

const presets: Game['presets'] = {
  standard: { options: { level: 2, crates: true }, minutes: 5 },
  blitz: { options: { revivals: 0, crates: true }, minutes: 3 },
  headquarters: { options: { boostRounds: 5, goal: 'headquarters', revivals: 1 }, minutes: 10 },
  classic: { options: {}, minutes: 20 },
};

const turnRules: Game<Types> = {
  id: 'table-tank',
  rulesVersion: 1,
  schemas: {
    options: optionsSchema,
    loadout: z.null(),
    state: stateSchema,
    intent: intentSchema,
    event: eventSchema,
  },
  presets,
  configure,
  seats: (options) => ({ min: 2, max: unwrap(parseMap(options.map)).bases.length }),
  checkLoadout: () => ok(null),
  start,
  resume,
  rematchOptions: (options, { active, players }) => ({ ...options, first: (active + 1) % players.length }),
  toAct: (state) => (state.outcome ? [] : [state.active]),
  contenders,
  turn: (state) => state.turn,
  decide,
  afterSeatLeft,
  apply,
  outcome: (state) => state.outcome,
};

export const rules = withParty(turnRules, partyRules);
