import { signal } from '@preact/signals';
import { sortBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { NoticeCard, postedNotices, type NoticeProps } from '../../ui/controls/notice';
import './notice-tray.css';

/** A press on these means that the player is busy with a move, and wants the prompt back. */
const BUSY_WITH = '.stage, .action-row, .replay-bar';
const READING_KEYS = ['Tab', 'Shift'];
const TONES = ['problem', 'urgent', 'offer', 'news', 'aside'];

/** The notices that were up when the player last went on with a move. */
const passed = signal<ReadonlySet<number>>(new Set());
const isFresh = ([id, { tone }]: readonly [number, NoticeProps]): boolean =>
  tone === 'problem' || !passed.value.has(id);

function isPassing(event: Event): boolean {
  if (!(event.target instanceof Element)) return false;
  if (event instanceof KeyboardEvent)
    return !READING_KEYS.includes(event.key) && !event.target.closest('.notices, .hud, dialog');
  // On a notice only a whole tap counts, since a press may begin a swipe to the next one.
  return event.target.closest(event.type === 'click' ? '.notices p' : BUSY_WITH) !== null;
}

/** The fresh ones first, then the most pressing, then the newest. */
export function NoticeCards(): VNode {
  const notices = sortBy(
    [...postedNotices.value],
    [(notice) => Number(!isFresh(notice)), ([, { tone = 'news' }]) => TONES.indexOf(tone), ([id]) => -id],
  );
  return (
    <>
      {notices.map(([id, notice]) => (
        <NoticeCard key={id} {...notice} />
      ))}
    </>
  );
}

/**
 * The screen's notices. On a phone they lie on the prompt, side by side, until the player goes on with a move.
 * A new one brings them back.
 */
export function NoticeTray({ isShownElsewhere = false }: { isShownElsewhere?: boolean }): VNode {
  const tray = useRef<HTMLDivElement>(null);
  const posted = [...postedNotices.value];
  useEffect(() => {
    const fold = (event: Event): void => {
      if (isPassing(event)) passed.value = new Set(postedNotices.peek().keys());
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'click', 'keydown'])
      window.addEventListener(type, fold, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => tray.current?.scrollTo(0, 0), [posted.map(([id]) => id).join()]);
  const isFolded = !posted.some(isFresh);
  return (
    <div
      ref={tray}
      class={isFolded ? 'notices folded' : 'notices'}
      tabIndex={posted.length > 0 ? 0 : undefined}
    >
      {!isShownElsewhere && <NoticeCards />}
    </div>
  );
}
