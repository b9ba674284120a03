// Makes legal rosters, at random or by one small mutation. `buildArmy` repeats a roster to fill a budget.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { pick, type Dice } from '@tabletop-tanks/shared/engine/dice';
import {
  canWound,
  CLASS_IDS,
  CLASSES,
  designRefusals,
  FREE_STATS,
  ladderOf,
  pointsSpent,
  SPECIALTY_IDS,
  STATS,
  withSpecialties,
  type Design,
  type Specialty,
  type Stat,
} from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { range, uniq } from 'es-toolkit';

export type Roster = readonly Design[];

const LONGEST_ROSTER = 4;
/** Damage and Armor take most of any good tank's points. */
const SPENDING: readonly Stat[] = ['move', 'move', 'range', 'damage', 'damage', 'damage', 'armor', 'armor'];
const MOST_TRIES = 200;

/** Moves one stat up or down by `steps`. Returns the design unchanged if the result would be illegal. */
function stepped(design: Design, stat: Stat, steps: number): Design {
  const ladder = ladderOf(design, stat);
  const next = { ...design, [stat]: ladder[ladder.indexOf(design[stat]) + steps] ?? design[stat] };
  return designRefusals(next).length === 0 ? next : design;
}

function spent(design: Design, dice: Dice): Design {
  const isDone = (each: Design): boolean => pointsSpent(each) >= CLASSES[each.class].points;
  return range(MOST_TRIES).reduce(
    (each) => (isDone(each) ? each : stepped(each, pick(SPENDING, dice), 1)),
    design,
  );
}

function someSpecialties({ class: kind }: Pick<Design, 'class'>, dice: Dice): Specialty[] {
  return uniq(
    range(CLASSES[kind].mounts).flatMap(() => (dice.roll(4) === 1 ? [] : [pick(SPECIALTY_IDS, dice)])),
  );
}

function anyDesign(dice: Dice): Design {
  const kind = pick(CLASS_IDS, dice);
  const bare = {
    ...FREE_STATS,
    name: 'Tank',
    class: kind,
    specialties: someSpecialties({ class: kind }, dice),
  };
  return spent(bare, dice);
}

export function anyRoster(dice: Dice): Roster {
  const roster = range(dice.roll(2)).map(() => anyDesign(dice));
  return canWound(at(roster, 0)) ? roster : anyRoster(dice);
}

function changedDesign(design: Design, dice: Dice): Design {
  if (dice.roll(4) === 1) return withSpecialties(design, someSpecialties(design, dice));
  const lessened = stepped(design, pick(STATS, dice), -dice.roll(2));
  return spent(lessened, dice);
}

export function changedRoster(roster: Roster, dice: Dice): Roster {
  const slot = dice.roll(roster.length) - 1;
  const retune = (): Roster => roster.with(slot, changedDesign(at(roster, slot), dice));
  const changes = [
    retune,
    retune,
    retune,
    () => roster.with(slot, anyDesign(dice)),
    () => roster.toSpliced(dice.roll(roster.length + 1) - 1, 0, anyDesign(dice)).slice(0, LONGEST_ROSTER),
    () => roster.toSpliced(slot, 1),
  ];
  const changed = pick(changes, dice)();
  return changed[0] && canWound(changed[0]) ? changed : changedRoster(roster, dice);
}
