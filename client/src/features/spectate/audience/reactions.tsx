import { REACTIONS, type Reaction } from '@tabletop-tanks/shared/protocol/show';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../../../data/session/session';
import { seededRandom } from '../../../ui/canvas';

const FLOAT_MS = 2800;
/** Limits, so that many reactions cannot hide the battlefield. */
const MOST = { atOnce: 24, ofOneKind: 3 };

const FACE = <circle class="face" r="11" />;
const ART: Readonly<Record<Reaction, VNode>> = {
  cheer: <path class="face" d="M0-11 3.3-4 11-3 5.4 2.3 6.8 10 0 6.2-6.8 10-5.4 2.3-11-3-3.3-4Z" />,
  love: <path class="heart" d="M0 10C-17-2-7-16 0-5 7-16 17-2 0 10Z" />,
  laugh: (
    <>
      {FACE}
      <path d="M-7-3q2.5-4 5 0M2-3q2.5-4 5 0" />
      <path class="dark" d="M-6 2H6a6 5.5 0 0 1-12 0Z" />
    </>
  ),
  wow: (
    <>
      {FACE}
      <path d="M-4-5v2M4-5v2" />
      <ellipse class="dark" cy="4" rx="2.4" ry="3.2" />
    </>
  ),
  ouch: (
    <>
      {FACE}
      <path d="M-6.5-5.5l4 4m0-4-4 4M2.5-5.5l4 4m0-4-4 4M-5 5.5l2.5-2 2.5 2 2.5-2 2.5 2" />
    </>
  ),
};

export function ReactionArt({ reaction }: { reaction: Reaction }): VNode {
  return (
    <svg class="reaction" data-reaction={reaction} viewBox="-13 -13 26 26" aria-hidden="true">
      {ART[reaction]}
    </svg>
  );
}

let lastId = 0;

export function FloatingReactions({ session }: { session: Session }): VNode {
  const [floating, setFloating] = useState<readonly { id: number; reaction: Reaction }[]>([]);
  useEffect(() => {
    const earlier = session.show.peek();
    return session.show.subscribe((notice) => {
      if (notice === earlier || !notice.reactions) return;
      const fresh = REACTIONS.flatMap((reaction) =>
        range(Math.min(MOST.ofOneKind, notice.reactions?.[reaction] ?? 0)).map(() => ({
          id: ++lastId,
          reaction,
        })),
      );
      setFloating((others) => [...others, ...fresh].slice(0, MOST.atOnce));
      setTimeout(() => setFloating((all) => all.filter((one) => !fresh.includes(one))), FLOAT_MS);
    });
  }, [session]);
  return (
    <div class="overlay floating">
      {floating.map(({ id, reaction }) => (
        <span
          key={id}
          style={{ right: `${1 + 16 * seededRandom(id)()}%`, animationDuration: `${FLOAT_MS}ms` }}
        >
          <ReactionArt reaction={reaction} />
        </span>
      ))}
    </div>
  );
}
