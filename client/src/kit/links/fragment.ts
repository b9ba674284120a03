// A map or an army travels in a link's fragment, so the server never sees it.
import { base64urlnopad } from '@scure/base';
import { asTextFile, fail, ok, type Result, type TextFile } from '@tabletop-tanks/shared';
import { t } from '../../text';

export function makeFragment(key: string, text: string): string {
  return `#${key}=${base64urlnopad.encode(new TextEncoder().encode(text))}`;
}

/** Null if the fragment has another key. It fails if the link was cut or mangled. */
export function parseFragment(key: string, fragment: string): Result<TextFile, string> | null {
  if (!fragment.startsWith(`#${key}=`)) return null;
  try {
    const bytes = base64urlnopad.decode(fragment.slice(key.length + 2).replace(/=+$/, ''));
    return ok(asTextFile(new TextDecoder().decode(bytes)));
  } catch {
    return fail(t('bad-link'));
  }
}
