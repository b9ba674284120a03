// A map or an army travels in a link's fragment, so the server never sees it.

import { fail, ok, type Result } from '@tabletop-tanks/shared';
import { t } from '../../text';

export function makeFragment(key: string, content: string | Uint8Array): string {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return `#${key}=${btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Null if the fragment has another key. It fails if the link was cut or mangled. */
export function parseFragment(key: string, fragment: string): Result<Uint8Array, string> | null {
  if (!fragment.startsWith(`#${key}=`)) return null;
  try {
    const binary = atob(
      fragment
        .slice(key.length + 2)
        .replaceAll('-', '+')
        .replaceAll('_', '/'),
    );
    return ok(Uint8Array.from(binary, (sign) => sign.charCodeAt(0)));
  } catch {
    return fail(t('bad-link'));
  }
}
