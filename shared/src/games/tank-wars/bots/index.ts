import { at } from '../../../basics/lists';
import type { Bot, Strength } from '../../../engine/bot';
import { pick, type Dice } from '../../../engine/dice';
import { muster, ROSTERS } from '../armies';
import { legalAttacks, moveFault, smokeFault } from '../rules/actions';
import type { Army } from '../rules/army';
import { PathChecker } from '../rules/path-checker';
import { suggestFormation } from '../rules/placing';
import type { Intent, State, Types } from '../rules/state';
import { livingTanks } from '../rules/tanks';
import { REGULARS, VETERANS } from './armies';
import { searchOrder } from './search';
import { chooseOrder } from './tactics';

function orderAtRandom(state: State, dice: Dice): Intent {
  const orders = livingTanks(state, state.active).flatMap((tank): Intent[] => {
    const { design, rockets } = at(state.tanks, tank);
    const path = [pick(['left', 'right'] as const, dice), 'straight' as const].map((steer) => ({
      steer,
      length: (design.move * dice.roll(10)) / 20,
    }));
    const drives = [path, path.map((piece) => ({ ...piece, reverse: true }))].filter(
      (way) => !moveFault(state, tank) && new PathChecker(state, tank).follow(way).ok,
    );
    return [
      ...drives.map((way): Intent => ({ type: 'move', tank, path: way })),
      ...legalAttacks(state, tank).map((attack) => ({
        ...attack,
        rocket: attack.weapon === 'gun' && rockets > 0 && dice.roll(2) === 1,
      })),
      ...(smokeFault(state, tank) ? [] : [{ type: 'smoke' as const, tank }]),
    ];
  });
  return pick([...orders, { type: 'end-turn' }], dice);
}

function bot(
  order: (state: State, dice: Dice, effort?: number) => Intent,
  rosters: readonly Army[] = Object.values(ROSTERS),
): Bot<Types> {
  return {
    chooseLoadout: ({ budget }, dice) => muster(pick(rosters, dice), budget),
    chooseIntent: (state, seat, dice, effort) =>
      state.phase === 'placing'
        ? { type: 'place', tanks: suggestFormation(state, seat) }
        : order(state, dice, effort),
  };
}

export const bots: Readonly<Record<Strength, Bot<Types>>> = {
  random: bot(orderAtRandom),
  easy: bot((state, dice) => chooseOrder(state, { caution: 0, noise: 25 }, dice)),
  normal: bot((state, dice) => chooseOrder(state, { caution: 0.2, noise: 0.05 }, dice), REGULARS),
  hard: bot(searchOrder, VETERANS),
};
