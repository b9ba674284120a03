import { withPartyBots } from '../../../analysis/party';
import { at } from '../../../basics/lists';
import type { Bot, Strength } from '../../../engine/bot';
import { pick, type Dice } from '../../../engine/dice';
import { buildArmy } from '../armies';
import { partyTactics } from '../party/tactics';
import { legalAttacks, moveRefusal, smokeRefusal } from '../rules/actions';
import { PathChecker } from '../rules/path-checker';
import { suggestFormation } from '../rules/placing';
import { rules } from '../rules/rules';
import type { Intent, State, Types } from '../rules/state';
import { budgetOf, livingTanks } from '../rules/tanks';
import { anyShippedArmy, drawUnlike, regularArmy, veteranArmy, type ArmyChooser } from './armies';
import { chooseOrder } from './tactics';
import { easyWeights, hardWeights, normalWeights } from './weights';

function orderAtRandom(state: State, dice: Dice): Intent {
  const orders = livingTanks(state, state.active).flatMap((tank): Intent[] => {
    const { design, rockets } = at(state.tanks, tank);
    const path = [pick(['left', 'right'] as const, dice), 'straight' as const].map((steer) => ({
      steer,
      length: (design.move * dice.roll(10)) / 20,
    }));
    const drives = [path, path.map((piece) => ({ ...piece, reverse: true }))].filter(
      (way) => !moveRefusal(state, tank) && new PathChecker(state, tank).follow(way).ok,
    );
    return [
      ...drives.map((way): Intent => ({ type: 'move', tank, path: way })),
      ...legalAttacks(state, tank).map((attack) => ({
        ...attack,
        rocket: attack.weapon === 'gun' && rockets > 0 && dice.roll(2) === 1,
      })),
      ...(smokeRefusal(state, tank) ? [] : [{ type: 'smoke' as const, tank }]),
    ];
  });
  return pick([...orders, { type: 'end-turn' }], dice);
}

function bot(
  order: (state: State, dice: Dice, effort?: number) => Intent,
  chooseArmy: ArmyChooser = anyShippedArmy,
): Bot<Types> {
  return {
    chooseLoadout: (options, dice, seat = 0, taken = []) =>
      drawUnlike(taken, () => buildArmy(chooseArmy(options, dice), budgetOf(options, seat))),
    chooseIntent: (state, seat, dice, effort) =>
      state.phase === 'placing'
        ? { type: 'place', tanks: suggestFormation(state, seat) }
        : order(state, dice, effort),
  };
}

/** The number of tanks that the hard bot plans together, at full effort. */
export const SQUAD = 6;

const turnBots: Readonly<Record<Strength, Bot<Types>>> = {
  random: bot(orderAtRandom),
  easy: bot((state, dice) => chooseOrder(state, easyWeights(state), 1, dice)),
  normal: bot((state, dice) => chooseOrder(state, normalWeights(state), 1, dice), regularArmy),
  hard: bot(
    (state, dice, effort = 1) =>
      chooseOrder(state, hardWeights(state), Math.ceil(SQUAD * effort ** 0.25), dice),
    veteranArmy,
  ),
};

export const bots = withPartyBots(rules, turnBots, partyTactics);
