import type { FileContent, FileReport } from '../../core/game';
import { isRecord } from '../../core/parse';
import type { Refusal } from '../../core/phrase';
import { ok, type Result } from '../../core/result';
import { armyCost, armyWarnings, parseArmy } from './army';
import { CLASSES, costOf, pointsSpent } from './design';
import { phrase } from './phrases';
import { parseTable } from './table';

/** Maps name their game. A JSON object that names none is read as an army, so that a misspelt field is reported. */
export function checkFile(file: FileContent): Result<FileReport, Refusal> | null {
  if (!('json' in file) || !isRecord(file.json)) return null;
  if (file.json.game === undefined || 'tanks' in file.json) return reportOnArmy(file.json);
  return file.json.game === 'tank-wars' ? reportOnTable(file.json) : null;
}

function reportOnArmy(input: unknown): Result<FileReport, Refusal> {
  const army = parseArmy(input);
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

function reportOnTable(input: unknown): Result<FileReport, Refusal> {
  const table = parseTable(input);
  if (!table.ok) return table;
  const obstacles = table.value.obstacles.length;
  return ok({
    summary: phrase('table-summary', { name: table.value.name, obstacles }),
    warnings: [],
    facts: { kind: 'map', game: 'tank-wars', obstacles },
  });
}
