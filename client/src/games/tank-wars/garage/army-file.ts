import { fail, type Result } from '@tabletop-tanks/shared/basics/result';
import { readFileContent, type TextFile } from '@tabletop-tanks/shared/files/content';
import { makeFragment } from '@tabletop-tanks/shared/files/link';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { armyOf, checkPartyArmy } from '@tabletop-tanks/shared/games/tank-wars/party/designs';
import {
  ARMY_VERSION,
  armySchema,
  checkArmy,
  isArmyFile,
  parseArmy,
  type Army,
} from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import type { Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { parse } from '@tabletop-tanks/shared/text/parse';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { say } from '../../../text/translate';
import { t } from '../text';

export function readArmy(source: TextFile): Result<Army, string> {
  const file = readFileContent(source);
  if (!file.ok) return fail(say(file.error, tankWarsCore));
  if (!('json' in file.value) || !isArmyFile(file.value.json)) return fail(t('not-army'));
  const army = parseArmy(file.value.json);
  return army.ok ? army : fail(say(army.error, tankWarsCore));
}

export function makeArmyFragment({ name, tanks }: Army): string {
  return makeFragment('army', JSON.stringify({ version: ARMY_VERSION, name, tanks }));
}

const orDefault = (name: string): string | undefined => name.trim() || undefined;

/** Blank names get the default name. */
function parseDraft({ name, tanks }: Army): Result<Army, Refusal> {
  return parse(
    armySchema,
    { name: orDefault(name), tanks: tanks.map((design) => ({ ...design, name: orDefault(design.name) })) },
    'army',
  );
}

/** Validates an army as the server will. */
export function judgeDraft(draft: Army, budget?: number): Result<Army, Refusal> {
  const army = parseDraft(draft);
  return army.ok ? checkArmy(army.value, budget) : army;
}

/** Validates one tank as the server will for a party. */
export function judgePartyTank(design: Design): Result<Army, Refusal> {
  const army = parseDraft(armyOf(design));
  return army.ok ? checkPartyArmy(army.value) : army;
}
