import { fail, type Result } from '@tabletop-tanks/shared';
import { ARMY_VERSION, parseArmy, tankWars, type Army } from '@tabletop-tanks/shared/games/tank-wars';
import { say } from '../../../text/names';
import { t } from '../text';

const PREFIX = '#army=';

/** The army travels in the fragment, so the server never sees it. */
export function makeArmyFragment({ name, tanks }: Army): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ version: ARMY_VERSION, name, tanks }));
  return (
    PREFIX +
    btoa(String.fromCharCode(...bytes))
      .replaceAll('+', '-')
      .replaceAll('/', '_')
      .replaceAll('=', '')
  );
}

export function readArmy(json: unknown): Result<Army, string> {
  const army = parseArmy(json);
  return army.ok ? army : fail(say(army.error, tankWars));
}

/** Null if the fragment is not an army's. */
export function parseArmyFragment(fragment: string): Result<Army, string> | null {
  if (!fragment.startsWith(PREFIX)) return null;
  try {
    const binary = atob(fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
    return readArmy(
      JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (sign) => sign.charCodeAt(0)))),
    );
  } catch {
    return fail(t('bad-link'));
  }
}
