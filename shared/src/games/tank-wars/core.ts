import { ok, type Result } from '../../basics/result';
import type { GameCore } from '../../engine/game-module';
import type { FileContent, FileReport } from '../../engine/maps';
import type { Refusal } from '../../text/phrase';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { armyCost, armyWarnings, isArmyFile, parseArmy } from './rules/army';
import { CLASSES, costOf, pointsSpent } from './rules/design';
import { catalogue, phrase } from './rules/phrases';
import { rules } from './rules/rules';
import type { Types } from './rules/state';
import { tally } from './tally';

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
