import { clubFromState, type ClubRoomState } from '@tabletop-tanks/shared/club/room-state';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { LiveRoomSocket, useRoom } from '../../data/net/live-room';
import { me } from '../../data/player/me';
import { Problem } from '../../ui/controls';
import { LoadingPage, MissingPage, Page, TroublePage } from '../../ui/page';
import { EventPage } from './event/event-card';
import { MembersTab } from './members/members-tab';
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

export interface ClubAddress {
  readonly code: string;
  readonly tab?: string;
  readonly event?: string;
}

export function Clubhouse({
  code,
  tab = 'play',
  event,
  onShutOut,
}: ClubAddress & { onShutOut: () => void }): VNode {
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
