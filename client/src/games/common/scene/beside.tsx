import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { findFreeBox, type Disc } from '../../../board/stage/free-space';
import type { Stage } from '../../../board/stage/stage';

const GAPS = [6, 24, 48, 80, 120, 170, 240];

interface BesideProps {
  readonly stage: Stage;
  /** What the card is about, in world units. The card goes near the first of these and covers none. */
  readonly subject: readonly Disc[];
  /** Other areas to leave uncovered, if there is space. */
  readonly others?: readonly Disc[];
  readonly children: ComponentChildren;
}

/** A card placed next to something on the board, or outside the board if there is no space on it. */
export function Beside({ stage, subject, others = [], children }: BesideProps): VNode {
  const card = useRef<HTMLDivElement>(null);
  const { scale } = stage.projection.value;
  useLayoutEffect(() => {
    const inWindow = (disc: Disc): Disc => ({ ...stage.camera.toWindow(disc), radius: disc.radius * scale });
    const [element, discs] = [card.current, subject.map(inWindow)];
    const field = element?.closest('.battlefield')?.getBoundingClientRect();
    if (!element || !field || !discs[0]) return;
    const size = { width: element.offsetWidth, height: element.offsetHeight };
    const { view } = stage.camera;
    const clear = { ...view, x: field.x + view.x, y: field.y + view.y };
    const page = { x: 0, y: field.y, width: innerWidth, height: innerHeight - field.y };
    const spaces = [
      { bounds: clear, discs: [...discs, ...others.map(inWindow)] },
      { bounds: clear, discs },
      { bounds: page, discs },
    ];
    let box = null;
    for (const space of spaces) box ??= findFreeBox(discs[0], size, { ...space, boxes: [] }, GAPS);
    element.style.transform = `translate(${box?.x ?? 0}px, ${box?.y ?? field.bottom}px)`;
  });
  return (
    <div ref={card} class="beside">
      {children}
    </div>
  );
}
