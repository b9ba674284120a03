import { isEqual } from 'es-toolkit';
import { pick, type Dice } from '../../../engine/dice';
import { REGULARS, ROSTERS, VETERANS } from '../armies';
import type { Army } from '../rules/army';
import type { Options } from '../rules/state';
import { drawFromMix, MIXES } from './mixes';

export type ArmyChooser = (options: Options, dice: Dice) => Army;

const isByTheBook = ({ secondWeapon }: Options): boolean => secondWeapon !== 'shared';

export const anyShippedArmy: ArmyChooser = (_options, dice) => pick(Object.values(ROSTERS), dice);

export const regularArmy: ArmyChooser = (options, dice) =>
  isByTheBook(options) ? pick(REGULARS, dice) : anyShippedArmy(options, dice);

/** On a small budget, every roster may come to the same few tanks. */
const MOST_DRAWS = 50;

/** Draws again while the army mirrors another seat's. */
export function drawUnlike(taken: readonly Army[], draw: () => Army): Army {
  for (let draws = 1; ; draws++) {
    const army = draw();
    if (draws === MOST_DRAWS || !taken.some(({ tanks }) => isEqual(tanks, army.tanks))) return army;
  }
}

const SMALL_BUDGET = 75;

/** The hard bot's army. Unless the rules are classic, it is drawn from the armies tuned for the most similar preset. */
export const veteranArmy: ArmyChooser = (options, dice) => {
  if (isByTheBook(options)) return pick(VETERANS, dice);
  const preset =
    options.goal === 'ground' ? 'ground' : options.budget < SMALL_BUDGET ? 'skirmish' : 'standard';
  return { name: 'Veterans', tanks: drawFromMix(MIXES[preset], dice) };
};
