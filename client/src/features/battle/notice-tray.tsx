import { sortBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { NoticeCard, postedNotices } from '../../ui/controls/notice';
import './notice-tray.css';

/** A press on these means that the player has read the notices, and wants the prompt back. */
const BUSY_WITH = '.stage, .action-row, .replay-bar, .notices p';
const READING_KEYS = ['Tab', 'Shift'];

/** Problems first, and then the newest. */
export function NoticeCards(): VNode {
  const notices = sortBy(
    [...postedNotices.value],
    [([, { tone }]) => Number(tone !== 'problem'), ([id]) => -id],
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
  const [read, setRead] = useState<ReadonlySet<number>>(new Set());
  const posted = [...postedNotices.value];
  useEffect(() => {
    const fold = (event: Event): void => {
      if (!(event.target instanceof Element)) return;
      const isBusy =
        event instanceof KeyboardEvent
          ? !READING_KEYS.includes(event.key) && !event.target.closest('.notices, .hud, dialog')
          : event.target.closest(BUSY_WITH);
      // A tap on a notice folds it only once it is over, so that a swipe can reach the next one.
      const isSwipe = event.type === 'pointerdown' && event.target.closest('.notices');
      const isAfterPress = event.type === 'click' && !event.target.closest('.notices');
      if (isBusy && !isSwipe && !isAfterPress) setRead(new Set(postedNotices.peek().keys()));
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'click', 'keydown'])
      window.addEventListener(type, fold, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => tray.current?.scrollTo(0, 0), [posted.map(([id]) => id).join()]);
  const isFolded = posted.every(([id, { tone }]) => read.has(id) && tone !== 'problem');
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
