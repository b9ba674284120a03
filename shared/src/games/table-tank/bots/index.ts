import { withPartyBots } from '../../../analysis/party';
import { maxBy } from '../../../basics/lists';
import type { Bot, Strength } from '../../../engine/bot';
import { pick, type Dice } from '../../../engine/dice';
import type { Seat } from '../../../engine/seats';
import { partyTactics } from '../party/tactics';
import { resolveDrive } from '../rules/drive';
import { driveTo, legalDestinations } from '../rules/drive-routes';
import { DIRECTIONS } from '../rules/grid';
import { rules } from '../rules/rules';
import type { Intent, State, Types } from '../rules/state';
import { chooseBySearch } from './search';
import { scoreChoices, type BotWeights } from './tactics';

function chooseAtRandom(state: State, _seat: Seat, dice: Dice): Intent {
  const drive = driveTo(pick(legalDestinations(state), dice));
  const shoot = dice.roll(2) === 1;
  const wishes = [
    { ...drive, shoot, face: pick(DIRECTIONS, dice) },
    { ...drive, shoot },
  ];
  return wishes.find((intent) => resolveDrive(state, intent).ok) ?? drive;
}

function chooseByScore(weights: BotWeights, state: State, seat: Seat, dice: Dice): Intent {
  return maxBy(scoreChoices(weights, state, seat, dice), ({ score }) => score).intent;
}

function bot(chooseIntent: (state: State, seat: Seat, dice: Dice) => Intent): Bot<Types> {
  return { chooseLoadout: () => null, chooseIntent };
}

export const EASY_WEIGHTS: BotWeights = { caution: 0.05, noise: 0.25 };
export const NORMAL_WEIGHTS: BotWeights = { caution: 1, noise: 0.01 };

/** With longer guns a kill is on offer every few turns, so the easy bot has noise enough to overlook some. */
function easyWeights({ startingLevel = 1 }: State): BotWeights {
  return startingLevel > 1 ? { ...EASY_WEIGHTS, noise: 2 } : EASY_WEIGHTS;
}

const turnBots: Readonly<Record<Strength, Bot<Types>>> = {
  random: bot(chooseAtRandom),
  easy: bot((state, seat, dice) => chooseByScore(easyWeights(state), state, seat, dice)),
  normal: bot((state, seat, dice) => chooseByScore(NORMAL_WEIGHTS, state, seat, dice)),
  hard: bot(chooseBySearch),
};

export const bots = withPartyBots(rules, turnBots, partyTactics);
