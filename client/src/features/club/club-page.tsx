import { CLUB_CODE_LENGTH, parseCode } from '@tabletop-tanks/shared/protocol/http';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ensurePlayer, me } from '../../data/player/me';
import { rememberedName } from '../../data/storage/credentials';
import { t as common } from '../../text';
import { Problem } from '../../ui/controls';
import { LoadingPage, MessagePage, Page, TroublePage } from '../../ui/page';
import { useFetched } from '../../ui/use-fetched';
import { useMutation } from '../../ui/use-mutation';
import './club.css';
import { Clubhouse, type ClubAddress } from './clubhouse';
import { OwnName } from './own-name';
import { clubApi } from './routes';
import { t } from './text';

/** A member goes straight in, and anyone else is asked to join. */
export function ClubPage({ code: typed, ...address }: ClubAddress): VNode {
  const code = parseCode(typed, CLUB_CODE_LENGTH) ?? typed;
  const [changes, setChanges] = useState(0);
  const askAgain = (): void => setChanges((count) => count + 1);
  const { value: invitation, error } = useFetched(() => clubApi.invitation(code), [changes, me.value?.id]);
  if (error?.code === 'no-such-club') return <MessagePage title={t('no-club-title')} text={error.message} />;
  if (!invitation) return error ? <TroublePage text={error.message} /> : <LoadingPage />;
  if (invitation.isMember) return <Clubhouse {...address} code={code} onShutOut={askAgain} />;
  return <JoinForm code={code} club={invitation.name} onJoined={askAgain} />;
}

function JoinForm({ code, club, onJoined }: { code: string; club: string; onJoined: () => void }): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? rememberedName.value ?? '';
  const mutation = useMutation(onJoined);
  const join = (event: Event): void => {
    event.preventDefault();
    if (!mutation.isBusy) void mutation.run(ensurePlayer(name).then(() => clubApi.join(code)));
  };
  return (
    <Page title={club}>
      <form class="card stack club-door" onSubmit={join}>
        <h1>{t('invited-to', { name: isolate(club) })}</h1>
        <p class="muted">{t(navigator.cookieEnabled ? 'join-text' : 'needs-cookie')}</p>
        <div class="row">
          <OwnName value={name} onChange={setTyped} />
          <button class="primary" disabled={mutation.isBusy}>
            {common('join')}
          </button>
        </div>
        <Problem text={mutation.problem} />
      </form>
    </Page>
  );
}
