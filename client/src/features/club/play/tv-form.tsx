import { isOrganiser } from '@tabletop-tanks/shared/club/roles';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { shareUrl } from '../../../data/net/share-url';
import { CodeInput, Problem, useLoaded } from '../../../ui/controls';
import { useMutation } from '../../../ui/use-mutation';
import { clubApi } from '../routes';
import { t } from '../text';
import type { FormProps } from './terms';

export function TvForm({ club, member }: FormProps): VNode {
  const address = useLoaded(() => shareUrl('screen'))?.replace(/^https?:\/\//, '') ?? '';
  const [code, setCode] = useState('');
  const [done, setDone] = useState<'tv-started' | 'tv-stopped' | null>(null);
  const [starting, stopping] = [
    useMutation(() => setDone('tv-started')),
    useMutation(() => setDone('tv-stopped')),
  ];
  const start = (event: Event): void => {
    event.preventDefault();
    setDone(null);
    void starting.run(clubApi.startScreen(club.code, { code }));
  };
  return (
    <form class="stack" onSubmit={start}>
      <p>{t('tv-steps', { address })}</p>
      <div class="row">
        <CodeInput label={t('tv-code')} value={code} onChange={setCode} />
        <button class="primary">{t('start-now')}</button>
      </div>
      <Problem text={starting.problem ?? stopping.problem} />
      <strong role="status">{done && t(done)}</strong>
      <div class="row wrap fill">
        <Link href={`/c/${club.code}/tv`} class="button">
          {t('tv-here')}
        </Link>
        {isOrganiser(member) && (
          <button type="button" onClick={() => void stopping.run(clubApi.stopScreens(club.code))}>
            {t('tv-stop')}
          </button>
        )}
      </div>
    </form>
  );
}
