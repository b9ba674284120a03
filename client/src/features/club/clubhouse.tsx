import { isolate } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { Problem } from '../../ui/controls';
import { me } from '../../data/player/me';
import { LoadingPage, MissingPage, Page, TroublePage } from '../../ui/page';
import { EventCard } from './event/event-card';
import { MembersTab } from './members/members-tab';
import { PlayTab } from './play/play-tab';
import { namesIn, type ClubProps } from './props';
import { RecordTab } from './record/record-tab';
import { clubApi } from './routes';
import { ShelfTab } from './shelf/shelf-tab';
import { t } from './text';
import { useLatest } from './use-latest';

const REFRESH_MS = 2000;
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
  const [changes, setChanges] = useState(0);
  const { value: club, error } = useLatest(() => clubApi.view(code), [changes], REFRESH_MS);
  useEffect(() => {
    if (error && SHUT_OUT.includes(error.code)) onShutOut();
  }, [error?.code]);
  // The address bar is where people copy the invitation from.
  useEffect(() => {
    if (club && club.code !== code)
      navigate(path.replace(/^\/c\/[^/]+/, `/c/${club.code}`), { replace: true });
  }, [club?.code]);

  const member = club?.members.find(({ id }) => id === me.value?.id);
  if (!club || !member) return error ? <TroublePage text={error.message} /> : <LoadingPage />;
  const shown = TABS.find((known) => known === tab);
  if (!shown && !(tab === 'events' && event)) return <MissingPage />;
  const Content = shown && CONTENTS[shown];
  const props = { club, member, nameOf: namesIn(club), refresh: () => setChanges((count) => count + 1) };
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
      <Problem text={error && t('club-delayed')} />
      {Content ? <Content {...props} /> : <EventCard key={event} {...props} id={event ?? ''} />}
    </Page>
  );
}
