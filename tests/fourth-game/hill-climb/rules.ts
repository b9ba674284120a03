// Hill Climb: creep up one step, or charge by a die and risk sliding to the bottom. The first to the top wins.
import { at, patchAt } from '@tabletop-tanks/shared/basics/lists';
import { ok } from '@tabletop-tanks/shared/basics/result';
import { rollOff } from '@tabletop-tanks/shared/engine/dice';
import { Draft } from '@tabletop-tanks/shared/engine/draft';
import { endedSchema, leftSchema, outcomeAmong, outcomeSchema } from '@tabletop-tanks/shared/engine/ending';
import type { Game } from '@tabletop-tanks/shared/engine/game';
import {
  firstSeatSchema,
  seatSchema,
  sidesFor,
  sidesSchema,
  type Seat,
} from '@tabletop-tanks/shared/engine/seats';
import { nameSchema } from '@tabletop-tanks/shared/text/names';
import { parse } from '@tabletop-tanks/shared/text/parse';
import { phrasebook } from '@tabletop-tanks/shared/text/phrase';
import { refuse } from '@tabletop-tanks/shared/text/phrases';
import * as z from 'zod';

export const { catalogue, phrase: hillPhrase } = phrasebook({
  climbed: '{name} is at height {height}.',
  why: '{type, select, creep {It is safe.} other {It is quick.}}',
  hill: 'A hill called {name}.',
  'end-summit': 'First to the top.',
});

export const hillSchema = z.object({
  name: nameSchema.default('Molehill'),
  top: z.int().min(2).max(99).default(20),
});
const optionsSchema = z.strictObject({
  map: hillSchema.prefault({}),
  first: firstSeatSchema().default(0),
  teams: sidesSchema.optional(),
});
const stateSchema = z.object({
  top: hillSchema.shape.top,
  sides: sidesSchema.optional(),
  climbers: z.array(z.object({ height: z.int().min(0), isOut: z.boolean() })).readonly(),
  active: seatSchema,
  turn: z.int().min(0),
  outcome: outcomeSchema.nullable(),
});
const intentSchema = z.strictObject({ type: z.enum(['creep', 'charge']) });
const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('climbed'), seat: seatSchema, height: z.int() }),
  z.object({ type: z.literal('turn'), seat: seatSchema }),
  leftSchema,
  endedSchema,
]);

export interface Types {
  readonly options: z.infer<typeof optionsSchema>;
  readonly loadout: null;
  readonly state: z.infer<typeof stateSchema>;
  readonly intent: z.infer<typeof intentSchema>;
  readonly event: z.infer<typeof eventSchema>;
}
type State = Types['state'];
type Event = Types['event'];

function contenders({ climbers }: State): Seat[] {
  return climbers.flatMap(({ isOut }, seat) => (isOut ? [] : [seat]));
}

function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'climbed':
      return { ...state, climbers: patchAt(state.climbers, event.seat, { height: event.height }) };
    case 'turn':
      return { ...state, active: event.seat, turn: state.turn + 1 };
    case 'left':
      return { ...state, climbers: patchAt(state.climbers, event.seat, { isOut: true }) };
    case 'ended':
      return { ...state, outcome: event.outcome };
  }
}

function passTurn(draft: Draft<State, Event>): void {
  const seats = contenders(draft.state);
  draft.add({ type: 'turn', seat: seats.find((seat) => seat > draft.state.active) ?? at(seats, 0) });
}

export const rules: Game<Types> = {
  id: 'hill-climb',
  rulesVersion: 1,
  schemas: {
    options: optionsSchema,
    loadout: z.null(),
    state: stateSchema,
    intent: intentSchema,
    event: eventSchema,
  },
  presets: { classic: { options: {}, minutes: 2 }, standard: { options: { map: { top: 12 } }, minutes: 1 } },
  configure: (request, seatCount) =>
    parse(optionsSchema.extend({ first: firstSeatSchema(seatCount).default(0) }), request, 'options'),
  seats: () => ({ min: 2, max: 4 }),
  checkLoadout: () => ok(null),
  start: ({ map: { top }, first, teams }, loadouts, dice) => ({
    top,
    ...sidesFor({ teams }),
    climbers: loadouts.map(() => ({ height: 0, isOut: false })),
    active: first ?? rollOff(loadouts.length, dice),
    turn: 1,
    outcome: null,
  }),
  resume: (_options, state, seatCount) =>
    state.climbers.length === seatCount ? ok(state) : refuse('impossible-position'),
  rematchOptions: (options, { active, climbers }) => ({ ...options, first: (active + 1) % climbers.length }),
  toAct: (state) => (state.outcome ? [] : [state.active]),
  contenders,
  turn: (state) => state.turn,
  decide(state, seat, { type }, dice) {
    const steps = type === 'creep' ? 1 : dice.roll(6);
    const height = type === 'charge' && steps === 1 ? 0 : at(state.climbers, seat).height + steps;
    const draft = new Draft(state, apply);
    draft.add({ type: 'climbed', seat, height });
    if (height >= state.top) draft.add({ type: 'ended', outcome: outcomeAmong(state, [seat], 'summit') });
    else passTurn(draft);
    return ok(draft.events);
  },
  afterSeatLeft(draft) {
    if (!contenders(draft.state).includes(draft.state.active)) passTurn(draft);
  },
  apply,
  outcome: (state) => state.outcome,
};
