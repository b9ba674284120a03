import { maxBy } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../../net/api';
import { t } from '../../text';
import { Page } from '../frame/page';
import { MatchPage } from '../match/match-page';
import type { Broadcast } from '../match/props';
import { usePolled } from './use-polled';
import { WatchBots } from './watch-bots';

/** A match that has not moved for this long gives way to one that has. */
const STALE_MS = 120_000;

export function TvPage({ layout }: Pick<Broadcast, 'layout'>): VNode {
  const reply = usePolled(api.publicMatches);
  const [code, setCode] = useState<string | null>(null);
  const [lastShown, setLastShown] = useState<string | null>(null);
  const playing = reply?.ok ? reply.value.filter(({ phase }) => phase === 'playing') : [];
  const others = playing.filter((match) => match.code !== (code ?? lastShown));
  const moveOn = (): void => {
    setLastShown(code);
    setCode(null);
  };

  // The list comes with the latest to move first, so that breaks a tie in audience.
  useEffect(() => {
    if (code === null && others.length > 0)
      setCode(maxBy(others.slice(0, 5), ({ spectators }) => spectators).code);
  }, [reply, code]);
  const seq = playing.find((match) => match.code === code)?.seq;
  useEffect(() => {
    const timer = others.length > 0 ? setTimeout(moveOn, STALE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [code, seq, others.length > 0]);

  if (code) return <MatchPage key={code} code={code} broadcast={{ layout, onOver: moveOn }} />;
  return (
    <Page title={t('tv')} layout={layout === 'bare' ? 'bare' : 'document'}>
      <div class="message card">
        <h1>{t('tv')}</h1>
        <p>{reply?.ok === false ? reply.error.message : t(reply ? 'tv-empty' : 'loading')}</p>
        {layout !== 'bare' && <WatchBots onStart={setCode} />}
      </div>
    </Page>
  );
}
