import type { AnyOptions } from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { seatStyleOf } from '../../board/art/seat-style';
import { sideLetter } from '../../text/names';
import './emblem.css';
import type { GameView } from './game-view';

interface SetUp {
  readonly view: GameView;
  readonly options: AnyOptions;
}

const CurrentSetUp = createContext<SetUp | null>(null);

/** Makes each `Emblem` inside use the game's own seat symbols, if it has any, and show its team's letter. */
export function GameEmblems({ children, ...setUp }: SetUp & { children: ComponentChildren }): VNode {
  return <CurrentSetUp.Provider value={setUp}>{children}</CurrentSetUp.Provider>;
}

export function Emblem({ seat }: { seat: Seat }): VNode {
  const { colour, emblem } = seatStyleOf(seat);
  const setUp = useContext(CurrentSetUp);
  const side = setUp?.options.teams?.[seat];
  return (
    <svg class="emblem" viewBox="-16 -16 32 32" aria-hidden="true">
      <rect x="-16" y="-16" width="32" height="32" rx="9" fill={colour} />
      <path d={setUp?.view.emblem?.(setUp.options, seat) ?? emblem} fill="#fff" />
      {side !== undefined && (
        <g class="team">
          <circle cx="11" cy="10" r="9" />
          <text x="11" y="15">
            {sideLetter(side)}
          </text>
        </g>
      )}
    </svg>
  );
}
