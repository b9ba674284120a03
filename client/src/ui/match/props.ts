import type { Table } from '@tabletop-tanks/shared';
import type { GameView } from '../../games/view';
import type { Live, Session } from '../../net/session';

/** A match whose table and position have arrived. */
export interface MatchProps {
  readonly session: Session;
  readonly view: GameView;
  readonly table: Table;
  readonly live: Live;
}
