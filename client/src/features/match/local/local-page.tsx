import { summarize } from '@tabletop-tanks/shared/match/connections/public-view';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import type { VNode } from 'preact';
import { LocalConnection } from '../../../data/local/connection';
import { openDatabase } from '../../../data/local/database';
import { asError } from '../../../data/local/server';
import { loadView } from '../../../games/registry';
import { t } from '../../../text';
import { RetryButton, useLoaded } from '../../../ui/controls';
import { LoadingPage, MessagePage } from '../../../ui/page';
import { ConnectedMatch } from '../connected-match';

export function LocalPage({ code }: { code: string }): VNode {
  const loaded = useLoaded(async () => {
    const row = await openDatabase()
      .then((database) => database.get('matches', code))
      .catch(() => null);
    if (!row) return asError(phrase(row === null ? 'not-saved-here' : 'not-here'));
    return { summary: summarize(row.record), view: await loadView(row.record.game) };
  });
  if (!loaded) return <LoadingPage />;
  if (!('summary' in loaded)) return <Gone error={loaded} />;
  return (
    <ConnectedMatch {...loaded} connect={(handlers) => new LocalConnection(code, handlers)} Gone={Gone} />
  );
}

function Gone({ error: { code, message } }: { error: ErrorBody['error'] }): VNode {
  const retry = code === 'not-here' ? undefined : <RetryButton onClick={() => location.reload()} />;
  return <MessagePage title={t('on-this-device')} text={message} action={retry} />;
}
