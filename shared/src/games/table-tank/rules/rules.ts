import * as z from 'zod';
import { ok, unwrap, type Result } from '../../../basics/result';
import { rollOff, type Dice } from '../../../engine/dice';
import { Draft } from '../../../engine/draft';
import type { Game } from '../../../engine/game';
import { firstSeatSchema } from '../../../engine/seats';
import { excerpt, parse } from '../../../text/parse';
import type { Refusal } from '../../../text/phrase';
import { refuse } from '../../../text/phrases';
import { parseMap } from '../maps/map-text';
import { defaultMapId, MAPS } from '../maps/shipped';
import { apply } from './apply';
import { beginTurn, decide, playOn } from './decide';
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

function configure(input: unknown, seatCount: number): Result<Options, Refusal> {
  const request = parse(
    optionsSchema.extend({ first: firstSeatSchema(seatCount) }).partial(),
    input,
    'options',
  );
  if (!request.ok) return request;
  const {
    map: choice = defaultMapId(seatCount),
    die,
    revivals = 3,
    mayEndOnStart = false,
    first = null,
  } = request.value;
  const shipped = MAPS.find(({ id }) => id === choice);
  if (!shipped && !/[\r\n]/.test(choice))
    return refuse('unknown-map', { map: excerpt(choice), maps: MAPS.map(({ id }) => id).join(', ') });
  const map = shipped?.text ?? choice;
  const parsed = parseMap(map);
  return parsed.ok ? ok({ map, die: die ?? 6, revivals, mayEndOnStart, first }) : parsed;
}

function start(
  { map, die, revivals, mayEndOnStart, first }: Options,
  loadouts: readonly null[],
  dice: Dice,
): State {
  const { board, bases: allBases, npcs } = unwrap(parseMap(map));
  const bases = allBases.slice(0, loadouts.length);
  const players = bases.map((base) => ({ ...base, level: 1, revivals, out: false, quietTurns: 0 }));
  const draft = new Draft<State, Event>(
    { board, bases, players, npcs, die, mayEndOnStart, turn: 0, active: 0, roll: 0, steps: 0, outcome: null },
    apply,
  );
  beginTurn(draft, first ?? rollOff(players.length, dice), dice);
  return draft.state;
}

export const rules: Game<Types> = {
  id: 'table-tank',
  rulesVersion: 1,
  schemas: {
    options: optionsSchema,
    loadout: z.null(),
    state: stateSchema,
    intent: intentSchema,
    event: eventSchema,
  },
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
  playOn,
  apply,
  outcome: (state) => state.outcome,
};
