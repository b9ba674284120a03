import { withPartyBots } from '../../../analysis/party';
import type { Bot, Strength } from '../../../engine/bot';
import { pick, type Dice } from '../../../engine/dice';
import { partyTactics } from '../party/tactics';
import { suggestFormation } from '../rules/placing';
import { rules } from '../rules/rules';
import { isDefender, readyTanks } from '../rules/sides';
import { pencilSchema, type Flick, type Pencil, type State, type Types } from '../rules/state';
import { searchFlick } from './search';
import { chooseFlick, EASY_WEIGHTS, NORMAL_WEIGHTS } from './tactics';

function flickAtRandom(state: State, dice: Dice): Flick {
  const type = isDefender(state.options, state.active) ? 'shoot' : pick(['move', 'shoot'] as const, dice);
  return {
    type,
    tank: pick(readyTanks(state), dice),
    direction: dice.uniform() * 360,
    power: dice.uniform(),
  };
}

function bot(
  flick: (state: State, dice: Dice, effort?: number) => Flick,
  pencils: readonly Pencil[] = pencilSchema.options,
): Bot<Types> {
  return {
    chooseLoadout: (_options, dice) => pick(pencils, dice),
    chooseIntent: (state, seat, dice, effort) =>
      state.phase === 'placing'
        ? { type: 'place', tanks: suggestFormation(state.options, seat) ?? [] }
        : flick(state, dice, effort),
  };
}

const turnBots: Readonly<Record<Strength, Bot<Types>>> = {
  random: bot(flickAtRandom),
  easy: bot((state, dice) => chooseFlick(state, EASY_WEIGHTS, dice)),
  normal: bot((state, dice) => chooseFlick(state, NORMAL_WEIGHTS, dice)),
  hard: bot(searchFlick, ['stub', 'standard']),
};

export const bots = withPartyBots(rules, turnBots, partyTactics);
