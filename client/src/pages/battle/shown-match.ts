import type { Seat, TableSeat } from '@tabletop-tanks/shared';
import type { GameView } from '../../kit/game-view';
import type { Timeline } from '../../kit/playback/timeline';

/** A match on screen, whether it is live or comes from a file. */
export interface Showing {
  readonly view: GameView;
  readonly timeline: Timeline;
  readonly seats: readonly Pick<TableSeat, 'kind' | 'name'>[];
  readonly ownSeats: readonly Seat[];
}
