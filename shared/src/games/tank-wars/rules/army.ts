import { sum } from 'es-toolkit';
import stringify from 'json-stringify-pretty-compact';
import * as z from 'zod';
import { fail, type Result } from '../../../basics/result';
import { fieldOf } from '../../../files/fields';
import { parseLoosely, parseVersioned } from '../../../files/loose-parse';
import { nameSchema } from '../../../text/names';
import { combineRefusals, excerpt, isRecord, okUnlessRefused } from '../../../text/parse';
import type { Phrase, Refusal } from '../../../text/phrase';
import {
  canWound,
  CLASS_IDS,
  CLASSES,
  costOf,
  designRefusals,
  FREE_STATS,
  has,
  pointsSpent,
  SPECIALTY_IDS,
  weaponDice,
  type Design,
} from './design';
import { phrase } from './phrases';

export const ARMY_VERSION = 1;
export const UNNAMED_TANK = 'Tank';
export const BUDGET = { min: 25, max: 300, usual: 100 };
export const MAX_TANKS = Math.floor(BUDGET.max / CLASSES.light.cost);

export interface Army {
  readonly name: string;
  readonly tanks: readonly Design[];
}

/** A schema that matches one of `ids`, ignoring letter case, spaces and hyphens. */
function looseName<Id extends string>(ids: readonly Id[]): z.ZodType<Id> {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s\p{Pd}_]/gu, '');
  return z.string().transform((text, context) => {
    const id = ids.find((candidate) => plain(candidate) === plain(text));
    if (id === undefined) context.addIssue(`“${excerpt(text)}” is not one of ${ids.join(', ')}`);
    return id ?? z.NEVER;
  });
}

const dice = z.preprocess(
  (value) => (typeof value === 'string' ? Number(/^(\d+)(?:\s*d6)?$/i.exec(value.trim())?.[1]) : value),
  z.int('must be a number of dice, such as 3 or "3D6"').max(999),
);

const inches = z.preprocess(
  (value) =>
    typeof value === 'string'
      ? Number(/^(\d+(?:\.\d+)?)\s*(?:["″”“]|''|in\.?|inch(?:es)?)?$/i.exec(value.trim())?.[1])
      : value,
  z.number('must be a number of inches, such as 8 or "8 in"').max(999),
);

export const designSchema: z.ZodType<Design> = z
  .strictObject({
    name: nameSchema.default(UNNAMED_TANK),
    class: looseName(CLASS_IDS),
    move: inches.default(FREE_STATS.move),
    range: inches.default(FREE_STATS.range),
    damage: dice.default(FREE_STATS.damage),
    armor: dice.optional(),
    armour: dice.optional(),
    specialties: z.array(looseName(SPECIALTY_IDS)).max(SPECIALTY_IDS.length).default([]),
  })
  .refine(({ armor, armour }) => armor === undefined || armour === undefined, 'has both armor and armour')
  .transform(({ armor, armour, ...rest }) => ({ ...rest, armor: armor ?? armour ?? FREE_STATS.armor }));

/** The schema of an army file. Its output is also valid input. */
export const armySchema: z.ZodType<Army> = z
  .strictObject({
    version: z.literal(ARMY_VERSION).optional(),
    game: z.literal('tank-wars').optional(),
    name: nameSchema.default('Army'),
    tanks: z.array(designSchema).max(MAX_TANKS, `an army has at most ${MAX_TANKS} tanks`),
  })
  .transform(({ name, tanks }) => ({ name, tanks }));

export function armyCost({ tanks }: Army): number {
  return sum(tanks.map(costOf));
}

export function checkArmy(army: Army, budget = Infinity): Result<Army, Refusal> {
  const cost = armyCost(army);
  return okUnlessRefused(army, [
    ...army.tanks.flatMap(refusalsOfTank),
    ...(army.tanks.some(canWound) ? [] : [phrase('harmless-army')]),
    ...(cost > budget ? [phrase('over-budget', { cost, budget })] : []),
  ]);
}

function refusalsOfTank(design: Design, index: number): Refusal[] {
  return designRefusals(design).map((cause) =>
    phrase('bad-tank', { number: index + 1, name: design.name, cause }),
  );
}

/** Whether JSON looks like an army file, even one with mistakes, so that the mistakes can be reported. */
export function isArmyFile(json: unknown): boolean {
  // If `tanks` is misspelt, still recognise the file by any list whose items have a `class`.
  const isTankList = (value: unknown): boolean =>
    Array.isArray(value) && value.some((item) => fieldOf(item, 'class') !== undefined);
  return isRecord(json) && (fieldOf(json, 'tanks') !== undefined || Object.values(json).some(isTankList));
}

export function parseArmy(input: unknown): Result<Army, Refusal> {
  const army = parseVersioned(armySchema, input, 'army', ARMY_VERSION);
  if (army.ok) return checkArmy(army.value);
  // Also check the tanks that did parse, so that all problems are reported together.
  const tanks = fieldOf(input, 'tanks');
  const listed: unknown[] =
    Array.isArray(tanks) && army.error.code !== 'file-newer' ? tanks.slice(0, MAX_TANKS) : [];
  const refusals = listed.flatMap((tank, index) => {
    const design = parseLoosely(designSchema, tank, 'tank');
    return design.ok ? refusalsOfTank(design.value, index) : [];
  });
  return fail(combineRefusals([army.error, ...refusals]));
}

const TANK_LINE_LENGTH = 160;

export function makeArmyFile({ name, tanks }: Army): string {
  const designs = tanks.map((design) => ({
    ...design,
    damage: `${design.damage}D6`,
    armor: `${design.armor}D6`,
  }));
  return `${stringify({ version: ARMY_VERSION, name, tanks: designs }, { maxLength: TANK_LINE_LENGTH })}\n`;
}

export function armyWarnings(army: Army): Phrase[] {
  const ofTanks = army.tanks.flatMap((design) => {
    const { name } = design;
    const unspent = CLASSES[design.class].points - pointsSpent(design);
    return [
      ...(unspent > 0 ? [phrase('unspent-points', { name, unspent })] : []),
      ...(has(design, 'explosive-shell') && weaponDice(design) === 1
        ? [phrase('empty-blast', { name })]
        : []),
    ];
  });
  return armyCost(army) > BUDGET.max
    ? [phrase('over-budget', { cost: armyCost(army), budget: BUDGET.max }), ...ofTanks]
    : ofTanks;
}
