import type { AnyOptions, RoomState, Seat, SeatState, Tenure } from '@tabletop-tanks/shared';
import type { GameView } from '../../games/common/game-view';
import type { Timeline } from '../../board/playback/timeline';

/** A match on screen, whether it is live or comes from a file. */
export interface ShownMatch {
  readonly view: GameView;
  readonly timeline: Timeline;
  readonly seats: readonly (Pick<SeatState, 'kind' | 'name'> &
    Partial<Pick<SeatState, 'ruled' | 'uncounted'>>)[];
  /** A file has none. */
  readonly ruling?: RoomState['ruling'];
  /** None unless a seat has changed hands. */
  readonly tenures?: readonly Tenure[];
  /** A lesson has none. */
  readonly options?: AnyOptions;
  readonly ownSeats: readonly Seat[];
  /** Offers to share the moment of an entry, or the whole match. */
  readonly share?: (seq?: number) => void;
}
