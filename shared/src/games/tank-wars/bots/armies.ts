import { pick, type Dice } from '../../../engine/dice';
import { ROSTERS, tank } from '../armies';
import type { Army } from '../rules/army';
import type { Options } from '../rules/state';
import { drawFromMix, MIXES } from './mixes';

export type ArmyChooser = (options: Options, dice: Dice) => Army;

// Under the classic rules a Super Heavy's second gun has full damage, and these armies are built to exploit that.
const guardsman = tank('Guardsman', 'heavy', [6, 9, 7, 6], 'smoke-launcher');
const dragoon = tank('Dragoon', 'heavy', [6, 12, 7, 5], 'rocket');
const scout = tank('Scout', 'medium', [6, 9, 7, 4], 'rocket');

const REGULARS: readonly Army[] = [
  { name: 'Guards', tanks: [guardsman, guardsman, guardsman, scout] },
  { name: 'Dragoons', tanks: [tank('Colonel', 'super-heavy', [12, 12, 7, 6]), dragoon, scout] },
];

const lancer = tank('Lancer', 'medium', [6, 9, 7, 4]);

const VETERANS: readonly Army[] = [
  { name: 'Old Guard', tanks: [tank('General', 'super-heavy', [10, 12, 8, 6], 'rocket'), dragoon, lancer] },
  { name: 'Hussars', tanks: [tank('Marshal', 'super-heavy', [8, 12, 8, 7], 'rocket'), guardsman, lancer] },
];

const isByTheBook = ({ secondWeapon }: Options): boolean => secondWeapon !== 'shared';

export const anyShippedArmy: ArmyChooser = (_options, dice) => pick(Object.values(ROSTERS), dice);

export const regularArmy: ArmyChooser = (options, dice) =>
  isByTheBook(options) ? pick(REGULARS, dice) : anyShippedArmy(options, dice);

const SMALL_BUDGET = 75;

/** The hard bot's army. Unless the rules are classic, it is drawn from the armies tuned for the most similar preset. */
export const veteranArmy: ArmyChooser = (options, dice) => {
  if (isByTheBook(options)) return pick(VETERANS, dice);
  const preset =
    options.goal === 'ground' ? 'ground' : options.budget < SMALL_BUDGET ? 'skirmish' : 'standard';
  return { name: 'Veterans', tanks: drawFromMix(MIXES[preset], dice) };
};
