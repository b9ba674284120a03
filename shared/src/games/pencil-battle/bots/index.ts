import { pick, type Dice } from '../../../core/dice';
import type { Bot, Strength } from '../../../core/game';
import { suggestFormation } from '../placing';
import { readyTanks } from '../sides';
import { pencilSchema, type Flick, type Intent, type Options, type Pencil, type State } from '../state';
import { chooseFlick } from './tactics';

function flickAtRandom(state: State, dice: Dice): Flick {
  const type = state.active === state.options.defender ? 'shoot' : pick(['move', 'shoot'] as const, dice);
  return {
    type,
    tank: pick(readyTanks(state), dice),
    direction: dice.uniform() * 360,
    power: dice.uniform(),
  };
}

function bot(flick: (state: State, dice: Dice) => Flick): Bot<Options, Pencil, State, Intent> {
  return {
    chooseLoadout: (_options, dice) => pick(pencilSchema.options, dice),
    chooseIntent: (state, seat, dice) =>
      state.phase === 'placing'
        ? { type: 'place', tanks: suggestFormation(state.options, seat) ?? [] }
        : flick(state, dice),
  };
}

export const bots: Readonly<Record<Strength, Bot<Options, Pencil, State, Intent>>> = {
  random: bot(flickAtRandom),
  easy: bot((state, dice) => chooseFlick(state, { caution: 0.1, noise: 0.12, squint: 6 }, dice)),
  normal: bot((state, dice) => chooseFlick(state, { caution: 0.6, noise: 0.005, squint: 0 }, dice)),
};
