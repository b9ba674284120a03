import type { AnyOptions } from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { pathOfDoodle } from '../../board/art/doodle';
import { seatStyleOf } from '../../board/art/seat-style';
import { sideLetter } from '../../text/names';
import { DoodlePaper } from './doodle-paper';
import { useDoodles } from './doodles';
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

/**
 * A seat's colour and symbol. A doodle takes the tile, and the symbol moves to a chip on its corner. `doodle` replaces
 * the seat's own: pass '' beside something that an earlier holder of the seat may have done.
 */
export function Emblem({ seat, doodle: given }: { seat: Seat; doodle?: string }): VNode {
  const { colour, dark, emblem } = seatStyleOf(seat);
  const doodles = useDoodles();
  const doodle = given ?? doodles.value[seat];
  const setUp = useContext(CurrentSetUp);
  const side = setUp?.options.teams?.[seat];
  return (
    <svg class="emblem" viewBox={doodle ? '-18 -18 32 32' : '-16 -16 32 32'} aria-hidden="true">
      <rect x="-16" y="-16" width="32" height="32" rx="9" fill={colour} />
      {doodle && <DoodlePaper path={pathOfDoodle(doodle)} ink={dark} side={27} />}
      <g transform={doodle ? 'translate(-12.8 -12.8) scale(0.74)' : undefined}>
        {doodle && <circle class="chip" r="12.8" fill={colour} />}
        <path d={setUp?.view.emblem?.(setUp.options, seat) ?? emblem} fill="#fff" />
      </g>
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
