import { fail, makeFragment, readFileContent, type Result, type TextFile } from '@tabletop-tanks/shared';
import {
  ARMY_VERSION,
  isArmyFile,
  parseArmy,
  tankWarsCore,
  type Army,
} from '@tabletop-tanks/shared/games/tank-wars';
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
