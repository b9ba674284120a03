import type { AnyOptions, Seat } from '@tabletop-tanks/shared';
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { liveryOf } from '../../kit/art';
import type { GameView } from '../../kit/game-view';

const OwnEmblems = createContext<(seat: Seat) => string | undefined>(() => undefined);

/** Within this, emblems are the game's own, if it has any. */
export function GameEmblems({
  view,
  options,
  children,
}: {
  view: GameView;
  options: AnyOptions;
  children: ComponentChildren;
}): VNode {
  return <OwnEmblems.Provider value={(seat) => view.emblem?.(options, seat)}>{children}</OwnEmblems.Provider>;
}

export function Emblem({ seat }: { seat: Seat }): VNode {
  const { colour, emblem } = liveryOf(seat);
  return (
    <svg class="emblem" viewBox="-16 -16 32 32" aria-hidden="true">
      <rect x="-16" y="-16" width="32" height="32" rx="9" fill={colour} />
      <path d={useContext(OwnEmblems)(seat) ?? emblem} fill="#fff" />
    </svg>
  );
}
