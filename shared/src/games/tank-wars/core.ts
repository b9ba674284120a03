import { sum } from 'es-toolkit';
import { at } from '../../basics/lists';
import { ok, type Result } from '../../basics/result';
import { tallyRoll, type GameCore, type Tally } from '../../engine/game-module';
import type { FileContent, FileReport } from '../../engine/maps';
import { areEnemies } from '../../engine/seats';
import type { Refusal } from '../../text/phrase';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { armyCost, armyWarnings, isArmyFile, parseArmy } from './rules/army';
import { CLASSES, costOf, pointsSpent } from './rules/design';
import { chanceToHit } from './rules/odds';
import { catalogue, phrase } from './rules/phrases';
import { rules } from './rules/rules';
import type { Event, State, Types } from './rules/state';

const MEAN_FACE = 3.5;
const FACE_VARIANCE = 35 / 12;

function pipsOf(dice: readonly number[]): Pick<Tally, 'got' | 'expected' | 'luck'> {
  const [got, expected] = [sum(dice), dice.length * MEAN_FACE];
  return { got, expected, luck: { gain: got - expected, variance: dice.length * FACE_VARIANCE } };
}

function tally(event: Event, before: State): Tally[] {
  const { tanks } = before;
  if (event.type === 'scored') return event.kills.map((got, seat) => ({ seat, measure: 'kills', got }));
  if (event.type !== 'aimed' && event.type !== 'struck') return [];
  const { seat } = at(tanks, event.tank);
  if (event.type === 'aimed')
    return [{ seat, measure: 'hits', ...tallyRoll(event.hit, chanceToHit(event.needed)) }];
  const victim = at(tanks, event.victim).seat;
  const isKill = !before.party && event.hitPoints === 0 && areEnemies(before, seat, victim);
  return [
    { seat, measure: 'kills', got: Number(isKill) },
    { seat, measure: 'damage', ...pipsOf(event.damage) },
    { seat: victim, measure: 'armor', ...pipsOf(event.armor) },
  ];
}

export const tankWarsCore: GameCore<Types> = {
  title: 'Tank Wars',
  rules,
  catalogue,
  describe,
  tally,
  maps,
  checkLoadoutFile,
  workshopPath: 'garage',
};

function checkLoadoutFile(file: FileContent): Result<FileReport, Refusal> | null {
  if (!('json' in file) || !isArmyFile(file.json)) return null;
  const army = parseArmy(file.json);
  if (!army.ok) return army;
  const cost = armyCost(army.value);
  const tanks = army.value.tanks.map((design) => ({
    name: design.name,
    cost: costOf(design),
    hitPoints: CLASSES[design.class].hitPoints,
    pointsSpent: pointsSpent(design),
  }));
  return ok({
    summary: phrase('army-summary', { name: army.value.name, tanks: tanks.length, cost }),
    warnings: armyWarnings(army.value),
    facts: { kind: 'army', cost, tanks },
  });
}
