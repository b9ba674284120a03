import { ok, type MatchSummary } from '@tabletop-tanks/shared';
import { isSubset } from 'es-toolkit';
import type { Question } from '../../ui/controls';
import { api, type Reply } from '../../data/net/api';
import { tokensFor } from '../../data/storage/credentials';
import { t } from '../../text';

/** The confirmation to show if a private link would change this device's seats, or else null. */
export async function linkQuestion({ code, series }: MatchSummary, token?: string): Reply<Question | null> {
  const [now, then] = await Promise.all([api.seats(code, tokensFor(series).token), api.seats(code, token)]);
  if (!now.ok) return now;
  if (!then.ok) return then;
  const title = t('ask-replace-seat');
  // The link's token replaces a stored token. Seats held by the player are kept.
  if (!isSubset(then.value, now.value))
    return ok({ title, text: t('replace-seat'), yes: t('really-replace') });
  const addsSeat = now.value.length > 0 && then.value.length > now.value.length;
  return ok(addsSeat ? { title, text: t('add-seat'), yes: t('really-add-seat') } : null);
}
