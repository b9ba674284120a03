import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useTimeout } from './timer-hooks';

/** A wait shorter than this is not worth a notice. */
const LATE_MS = 700;

export interface NoticeProps {
  readonly children?: ComponentChildren;
  readonly actions?: ComponentChildren;
  /**
   * From least to most pressing. An aside leaves the prompt in view. An offer waits for an answer.
   * A problem stops play, so it stays in view.
   */
  readonly tone?: 'aside' | 'news' | 'offer' | 'urgent' | 'problem';
  /** Appears only if it lasts a moment. */
  readonly isLate?: boolean;
  /** Its look on a screen that has no tray. */
  readonly class?: string;
}

/** Whether the screen has a tray that collects its notices, as a battle's does. */
export const hasNoticeTray = signal(false);
/** The notices for that tray by their ids, oldest first. */
export const postedNotices = signal<ReadonlyMap<number, NoticeProps>>(new Map());

let lastId = 0;

export function NoticeCard({ children, actions, tone = 'news', class: look }: NoticeProps): VNode {
  return (
    <div class={look ?? `notice ${tone}`}>
      {children && <p role={tone === 'urgent' || tone === 'problem' ? 'alert' : 'status'}>{children}</p>}
      {actions}
    </div>
  );
}

/** Something to tell or offer. It goes to the screen's tray if there is one, and otherwise stays where it is written. */
export function Notice(props: NoticeProps): VNode | null {
  const [id] = useState(() => ++lastId);
  const [isDue, setDue] = useState(!props.isLate);
  useTimeout(() => setDue(true), isDue ? null : LATE_MS, []);
  useLayoutEffect(() => {
    if (isDue) postedNotices.value = new Map(postedNotices.peek()).set(id, { ...props, class: undefined });
  });
  useLayoutEffect(
    () => () => {
      postedNotices.value = new Map([...postedNotices.peek()].filter(([other]) => other !== id));
    },
    [],
  );
  return isDue && !hasNoticeTray.value ? <NoticeCard {...props} /> : null;
}
