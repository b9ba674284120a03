// The page that loops one moment of a match, or plays its highlights.
import { ok } from '@tabletop-tanks/shared/basics/result';
import type { Replay } from '@tabletop-tanks/shared/engine/log';
import { delay, range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { Timeline } from '../../../board/playback/timeline';
import { matchApiWith } from '../../../data/net/api';
import { tokensFor } from '../../../data/storage/credentials';
import { GameEmblems } from '../../../games/common/emblem';
import { t as common } from '../../../text';
import { asContainer, IconButton, useLoaded } from '../../../ui/controls';
import { LoadingPage, MessagePage } from '../../../ui/page';
import { Unreachable } from '../../battle/live/unreachable';
import { shownReplay } from '../../replay/shown-replay';
import { t } from '../text';
import { Screen } from '../tv/screen';
import { TvMatch } from '../tv/tv-match';
import { findWatchable, type Found, type Watchable } from '../use-watchable';
import { clipOf, highlightsOf, type Clip } from './clips';
import './moments.css';

const LEAD_MS = 900;
const HOLD_MS = 1800;
/** Makes a reel of six clips last about half a minute. */
const LEAST_CLIP_MS = 4500;

type Recording = Watchable & { readonly replay: Replay };

async function findRecording(code: string): Promise<Found<Recording>> {
  const found = await findWatchable(code);
  if (!found.ok) return found;
  const { hostToken, token } = tokensFor(found.value.summary.series);
  const replay = await matchApiWith(hostToken ?? token).replay(found.value.summary.code);
  return replay.ok ? ok({ ...found.value, replay: replay.value }) : replay;
}

async function playClip(timeline: Timeline, { first, last }: Clip, signal: AbortSignal): Promise<void> {
  const show = async (seq: number): Promise<void> => {
    timeline.seek(seq);
    while (timeline.playback.isPlaying.peek()) await delay(50, { signal });
  };
  const end = performance.now() + LEAST_CLIP_MS;
  timeline.playback.resumeAnimating();
  await show(first - 1);
  await delay(LEAD_MS, { signal });
  for (const seq of range(first, last + 1)) await show(seq);
  await delay(Math.max(HOLD_MS, end - performance.now()), { signal });
}

export function ReelPage({ code, seq }: { code: string; seq?: number }): VNode {
  const found = useLoaded(() => findRecording(code));
  if (!found) return <LoadingPage />;
  if (!found.ok) return <Unreachable code={code} error={found.error} />;
  if (!found.value.replay.entries[(seq ?? 1) - 1]) {
    const action = <WholeMatch code={code} />;
    return <MessagePage title={t('highlights')} text={t('no-moment')} action={action} />;
  }
  return <Reel {...found.value} seq={seq} />;
}

function WholeMatch({ code }: { code: string }): VNode {
  return (
    <Link href={`/m/${code}`} class="button primary">
      {t('whole-match')}
    </Link>
  );
}

function Reel({ summary, view, replay, seq }: Recording & { seq?: number }): VNode {
  const [shown] = useState(() => ({ ...shownReplay(view, replay), seats: summary.seats }));
  const { timeline } = shown;
  const [clips] = useState(() => {
    const [{ rules }, steps] = [view.module, timeline.history.steps.peek()];
    timeline.playback.replays = (entry) =>
      entry.seq === (seq ?? steps.length) && entry.events.some(view.story.isKill);
    return seq ? [clipOf(rules, steps, seq)] : highlightsOf(rules, view.story, steps);
  });
  const [isReady, setReady] = useState(false);
  const [isPaused, setPaused] = useState(false);
  /** How many clips have finished. A single moment loops, and highlights stop after the last clip. */
  const [played, setPlayed] = useState(0);
  const clip = clips[seq ? 0 : played];
  useEffect(() => {
    if (!isReady || isPaused || !clip) return undefined;
    const stopping = new AbortController();
    playClip(timeline, clip, stopping.signal).then(
      () => setPlayed(played + 1),
      () => undefined,
    );
    return () => stopping.abort();
  }, [isReady, isPaused, played]);
  const title = seq ? common('at-move', { seq }) : t('highlights');
  return (
    <GameEmblems view={view} options={replay.header.options}>
      <Screen title={title} tools={null}>
        <div class="reel">
          <div ref={asContainer} class="reel-table">
            <TvMatch shown={shown} onScene={(scene) => setReady(scene !== null)} />
          </div>
          <div class="row reel-bar">
            {clip ? (
              <IconButton
                icon={isPaused ? 'play' : 'pause'}
                label={common(isPaused ? 'play' : 'pause')}
                onClick={() => setPaused(!isPaused)}
              />
            ) : (
              <IconButton icon="turn-left" label={t('play-again')} onClick={() => setPlayed(0)} />
            )}
            <h1 class="grow">
              {title}{' '}
              {!seq && clip && <small>{t('clip-count', { number: played + 1, count: clips.length })}</small>}
            </h1>
            <WholeMatch code={summary.code} />
          </div>
        </div>
      </Screen>
    </GameEmblems>
  );
}
