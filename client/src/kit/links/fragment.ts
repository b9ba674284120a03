// A map or an army travels in a link's fragment, so the server never sees it.
import { base64urlnopad } from '@scure/base';
import { asTextFile, fail, ok, readFileContent, type Result, type TextFile } from '@tabletop-tanks/shared';
import { t } from '../../text';

/** The length comes first, so that a link that was cut short can be told from a shorter file. */
export function makeFragment(key: string, text: string): string {
  const data = base64urlnopad.encode(new TextEncoder().encode(text));
  return `#${key}=${data.length}.${data}`;
}

/** Null if the fragment has another key. It fails if the link was cut or mangled. */
export function parseFragment(key: string, fragment: string): Result<TextFile, string> | null {
  if (!fragment.startsWith(`#${key}=`)) return null;
  const [, length, data = ''] = /^(?:(\d+)\.)?([\w-]*)\W*$/.exec(fragment.slice(key.length + 2)) ?? [];
  try {
    const file = asTextFile(new TextDecoder().decode(base64urlnopad.decode(data)));
    // A link may come without its length. Then only JSON shows that it was cut.
    const isCut = length ? data.length !== Number(length) : /^\d*$/.test(data) || !readFileContent(file).ok;
    return isCut ? fail(t('bad-link')) : ok(file);
  } catch {
    return fail(t('bad-link'));
  }
}
