import * as z from 'zod';
import type { Result } from '../../../basics/result';
import { rollOff, type Dice } from '../../../engine/dice';
import type { Game } from '../../../engine/game';
import { chooseMap } from '../../../engine/maps';
import { firstSeatSchema } from '../../../engine/seats';
import { withParty } from '../../../engine/with-party';
import { okUnlessRefused, parse } from '../../../text/parse';
import type { Refusal } from '../../../text/phrase';
import { parseTable } from '../maps/table';
import { TABLES } from '../maps/tables';
import { partyRules } from '../party/rules';
import { apply } from './apply';
import { armySchema, BUDGET, checkArmy, type Army } from './army';
import { afterSeatLeft, decide } from './decide';
import { HILL, isBuried, objectivesOf } from './objectives';
import { phrase } from './phrases';
import { isPlacingTogether } from './placing';
import { placingRound } from './placing-round';
import { resume } from './resume';
import {
  eventSchema,
  intentSchema,
  optionsSchema,
  stateSchema,
  type Options,
  type State,
  type Types,
} from './state';
import { budgetOf, contenders, newBattle } from './tanks';

/** With a hill, a duel has time to be fought to the end, and nobody in a larger match is out for long. */
function usualRounds({ hill }: Pick<Options, 'hill'>, seatCount: number): number {
  if (!hill) return 12;
  return seatCount === 2 ? 15 : 8;
}

function configure(input: unknown, seatCount: number): Result<Options, Refusal> {
  const requestSchema = optionsSchema
    .omit({ party: true, arena: true })
    .extend({ map: z.unknown(), first: firstSeatSchema(seatCount) })
    .partial();
  const request = parse(requestSchema, input, 'options');
  if (!request.ok) return request;
  const { budget = BUDGET.usual, rounds, first = null, map: choice, ...later } = request.value;
  // Outpost has an obstacle in the middle, where the hill would be.
  const map = chooseMap(choice ?? (later.hill ? 'quarry' : 'outpost'), TABLES, parseTable);
  if (!map.ok) return map;
  // Any table must be playable under `standard`, so one with no room for the hill gets other rules against stalling.
  const options =
    later.hill && isBuried(map.value, HILL)
      ? { mustScore: true, noRunning: true, ...later, hill: false }
      : later;
  const buried = objectivesOf(options).flatMap((place, index) =>
    isBuried(map.value, place) ? [index + 1] : [],
  );
  return okUnlessRefused(
    { map: map.value, budget, rounds: rounds ?? usualRounds(options, seatCount), first, ...options },
    buried.map((number) => phrase('place-buried', { number })),
  );
}

function start(options: Options, armies: readonly Army[], dice: Dice): State {
  return newBattle(options, armies, options.first ?? rollOff(armies.length, dice));
}

const MODERN = { secondWeapon: 'shared', placeTogether: true };

const presets: Game['presets'] = {
  standard: { options: { ...MODERN, hill: true }, minutes: 10 },
  skirmish: { options: { ...MODERN, hill: true, map: 'prairie', budget: 50 }, minutes: 5 },
  ground: { options: { ...MODERN, goal: 'ground', mustScore: true, rounds: 8 }, minutes: 10 },
  classic: { options: {}, minutes: 15 },
};

const turnRules: Game<Types> = {
  id: 'tank-wars',
  rulesVersion: 1,
  schemas: {
    options: optionsSchema,
    loadout: armySchema,
    state: stateSchema,
    intent: intentSchema,
    event: eventSchema,
  },
  presets,
  configure,
  seats: () => ({ min: 2, max: 4 }),
  checkLoadout: (options, army, seat) => checkArmy(army, budgetOf(options, seat)),
  start,
  resume,
  rematchOptions: (options, { first, scores }) => ({ ...options, first: (first + 1) % scores.length }),
  toAct: (state) => (state.outcome ? [] : isPlacingTogether(state) ? contenders(state) : [state.active]),
  contenders,
  turn: (state) => state.turn,
  decide,
  rounds: placingRound,
  afterSeatLeft,
  apply,
  outcome: (state) => state.outcome,
  isSettingUp: (state) => state.phase === 'placing',
  angleFields: ['heading'],
};

export const rules = withParty(turnRules, partyRules);
