// A club's screen: for a member's own browser, or for a television that a member has started.
import { isolate } from '@tabletop-tanks/shared';
import type { ScreenView } from '@tabletop-tanks/shared/club';
import { isEqual, pickBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import * as z from 'zod';
import { asContainer } from '../../../ui/controls';
import { clubRoutes } from '@tabletop-tanks/shared/club';
import { clubApi } from '../routes';
import { clientFor, type Reply } from '../../../data/net/api';
import { me } from '../../../data/player/me';
import { Slot } from '../../../data/storage/slot';
import { t as common } from '../../../text';
import { Screen, ScreenMessage } from '../../spectate/tv/screen';
import { WatchedMatch, type WatchStatus } from '../../spectate/tv/watched-match';
import { t } from '../text';
import { useLatest } from '../use-latest';
import { Interval } from './interval';
import { direct, EMPTY_PROGRAMME } from './director';
import './club-screen.css';

const REFRESH_MS = 2000;
const DIRECTED_EVERY_MS = 250;

const screenToken = new Slot('screen', z.string());

type Feed = ScreenView | { readonly code: string };

async function loadFeed(club: string | undefined): Reply<Feed> {
  const own = club && me.peek() && (await clubApi.screen(club));
  if (own && (own.ok || !['not-a-member', 'no-such-club'].includes(own.error.code))) return own;
  const token = screenToken.read();
  const known = token && (await clientFor(clubRoutes, token).ownScreen());
  if (known && (known.ok || known.error.code !== 'no-such-screen')) return known;
  const made = await clubApi.newScreen();
  if (!made.ok) return made;
  screenToken.write(made.value.token);
  return clientFor(clubRoutes, made.value.token).ownScreen();
}

export function ScreenPage({ code }: { code: string | undefined }): VNode {
  const [, navigate] = useLocation();
  const { value: feed, error } = useLatest(() => loadFeed(code), [code, me.value?.id], REFRESH_MS);
  const view = feed && 'club' in feed ? feed : null;
  useEffect(() => {
    if (view && view.club.code !== code)
      navigate(`/c/${view.club.code}/tv${location.search}`, { replace: true });
  }, [view?.club.code]);
  return (
    <Screen title={view ? isolate(view.club.name) : t('screen-title')}>
      {view ? (
        <Broadcast key={view.club.code} view={view} />
      ) : feed && 'code' in feed ? (
        <ScreenMessage title={t('screen-title')}>
          <p>{t('screen-steps')}</p>
          <strong class="code screen-code">{feed.code}</strong>
        </ScreenMessage>
      ) : (
        <ScreenMessage title={error?.message ?? common('loading')} />
      )}
    </Screen>
  );
}

function Broadcast({ view }: { view: ScreenView }): VNode {
  const [programme, setProgramme] = useState(EMPTY_PROGRAMME);
  const news = useRef<Record<string, WatchStatus>>({});
  const seenRunning = useRef<string | null>(null);
  if (view.event?.phase === 'playing') seenRunning.current = view.event.id;
  const playing = view.club.matches.filter(({ phase }) => phase === 'playing').map(({ code }) => code);
  useEffect(() => {
    const review = (): void =>
      setProgramme((before) => {
        const next = direct(before, {
          playing,
          news: news.current,
          hasEvent: view.event !== null,
          now: performance.now(),
        });
        const isKept = (code: string): boolean =>
          playing.includes(code) || next.tiles.some((tile) => tile.code === code);
        news.current = pickBy(news.current, (_, code) => isKept(code)) as Record<string, WatchStatus>;
        return isEqual(next, before) ? before : next;
      });
    review();
    const timer = setInterval(review, DIRECTED_EVERY_MS);
    return () => clearInterval(timer);
  }, [playing.join(), view.event === null]);
  const { tiles, closeUp } = programme;
  if (tiles.length === 0) return <Interval {...view} seenRunning={seenRunning.current} />;
  return (
    <div class="tables" data-count={closeUp ? 1 : tiles.length}>
      {tiles.map(({ code, index }) => (
        <section
          key={code}
          ref={asContainer}
          hidden={closeUp !== null && closeUp !== code}
          style={{ order: index }}
        >
          <WatchedMatch
            code={code}
            screenToken={screenToken.read() ?? undefined}
            stageNumber={index}
            onStatus={(latest) => (news.current[code] = latest)}
          />
        </section>
      ))}
    </div>
  );
}
