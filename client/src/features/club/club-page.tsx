import { clubFromState, type ClubRoomState } from '@tabletop-tanks/shared/club/room-state';
import { CLUB_CODE_LENGTH, parseCode } from '@tabletop-tanks/shared/protocol/http';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { LiveRoomSocket, useRoom } from '../../data/net/live-room';
import { ensurePlayer, me } from '../../data/player/me';
import { rememberedName } from '../../data/storage/credentials';
import { t as common } from '../../text';
import { Problem } from '../../ui/controls';
import { LoadingPage, MessagePage, MissingPage, Page, TroublePage } from '../../ui/page';
import { useFetched } from '../../ui/use-fetched';
import { useMutation } from '../../ui/use-mutation';
import './club.css';
import { EventPage } from './event/event-card';
import { MembersTab } from './members/members-tab';
import { OwnName } from './own-name';
import { PlayTab } from './play/play-tab';
import { namesIn, type ClubProps } from './props';
import { RecordTab } from './record/record-tab';
import { clubApi } from './routes';
import { ShelfTab } from './shelf/shelf-tab';
import { t } from './text';

const SHUT_OUT = ['no-such-club', 'not-a-member', 'no-player'];
const TABS = ['play', 'record', 'shelf', 'members'] as const;

const CONTENTS: Readonly<Record<(typeof TABS)[number], (props: ClubProps) => VNode>> = {
  play: PlayTab,
  record: RecordTab,
  shelf: ShelfTab,
  members: MembersTab,
};

interface ClubAddress {
  readonly code: string;
  readonly tab?: string;
  readonly event?: string;
}

function Clubhouse({ code, tab = 'play', event, onShutOut }: ClubAddress & { onShutOut: () => void }): VNode {
  const [path, navigate] = useLocation();
  const room = useRoom(() => new LiveRoomSocket<ClubRoomState>(() => clubApi.joinClubRoom({ code })), [code]);
  const [state, error] = [room.state.value, room.error.value];
  const club = state && { ...state, ...clubFromState(state) };
  const { members = [], formerMembers = [] } = club ?? {};
  const labels = [...members, ...formerMembers].map(({ id, label }) => id + label).join();
  const nameOf = useMemo(() => namesIn({ members, formerMembers }), [labels]);
  const isShutOut = SHUT_OUT.includes(error?.code ?? '');
  useEffect(() => {
    if (isShutOut) onShutOut();
  }, [isShutOut]);
  // The address bar is where people copy the invitation from.
  useEffect(() => {
    if (club && club.code !== code)
      navigate(path.replace(/^\/c\/[^/]+/, `/c/${club.code}`), { replace: true });
  }, [club?.code]);

  const member = members.find(({ id }) => id === me.value?.id);
  if (!club || !member || isShutOut)
    return error && !isShutOut ? <TroublePage text={error.message} /> : <LoadingPage />;
  const shown = TABS.find((known) => known === tab);
  if (!shown && !(tab === 'events' && event)) return <MissingPage />;
  const Content = shown && CONTENTS[shown];
  const props = { club, member, nameOf };
  return (
    <Page title={club.name}>
      <div class="hero club-head">
        <h1>{isolate(club.name)}</h1>
        <nav class="club-tabs" aria-label={t('club-pages')}>
          {TABS.map((name) => (
            <Link
              key={name}
              href={`/c/${club.code}${name === 'play' ? '' : `/${name}`}`}
              aria-current={name === shown && 'page'}
            >
              {t(`tab-${name}`)}
            </Link>
          ))}
        </nav>
      </div>
      <Problem text={room.status.value === 'online' ? null : t('club-delayed')} />
      {Content ? <Content {...props} /> : <EventPage key={event} {...props} id={event ?? ''} />}
    </Page>
  );
}

/** A member goes straight in, and anyone else is asked to join. */
export function ClubPage({ code: typed, ...address }: ClubAddress): VNode {
  const code = parseCode(typed, CLUB_CODE_LENGTH) ?? typed;
  const [changes, setChanges] = useState(0);
  const askAgain = (): void => setChanges((count) => count + 1);
  const { value: invitation, error } = useFetched(() => clubApi.invitation(code), [changes, me.value?.id]);
  if (error?.code === 'no-such-club')
    return invitation?.isMember ? (
      <MessagePage title={isolate(invitation.name)} text={t('shut-out')} />
    ) : (
      <MessagePage title={t('no-club-title')} text={error.message} />
    );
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
