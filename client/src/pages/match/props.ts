import type { Table } from '@tabletop-tanks/shared';
import type { GameView } from '../../kit/game-view';
import type { Live, Session } from '../../session/session';

/** A match whose table and position have arrived. */
export interface MatchProps {
  readonly session: Session;
  readonly view: GameView;
  readonly table: Table;
  readonly live: Live;
}

/** Watching with no seat and no say, as the TV and the bare view do. */
export interface Onlooker {
  readonly layout: 'play' | 'bare';
  /** Called once the end has been shown, or if the match cannot be watched. Without it, the view follows rematches. */
  readonly onOver?: () => void;
}
