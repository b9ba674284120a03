import type { AnyOptions } from '@tabletop-tanks/shared/engine/game-types';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Tenure } from '@tabletop-tanks/shared/engine/tenure';
import type { RoomState, SeatState } from '@tabletop-tanks/shared/protocol/room-state';
import type { Timeline } from '../../board/playback/timeline';
import { mapEvents, type Step } from '../../data/session/history';
import type { GameView } from '../../games/common/game-view';
import type { Trail } from '../../games/common/story';

/** A match on screen, whether it is live or comes from a file. */
export interface ShownMatch {
  readonly view: GameView;
  readonly timeline: Timeline;
  readonly seats: readonly (Pick<SeatState, 'kind' | 'name'> &
    Partial<Pick<SeatState, 'ruled' | 'uncounted'>>)[];
  /** Missing for a replay file. */
  readonly ruling?: RoomState['ruling'];
  /** Empty or missing unless a seat has changed hands. */
  readonly tenures?: readonly Tenure[];
  /** Missing for a lesson or a mission. */
  readonly options?: AnyOptions;
  readonly ownSeats: readonly Seat[];
  /** Opens the share dialog for one entry, or without `seq` for the whole match. */
  readonly share?: (seq?: number) => void;
}

/** The drives and shots of a step. */
export function trailsOf({ story, module }: GameView, step: Step): Trail[] {
  return mapEvents(module.rules, step, (event, state) => story.trail(event, state) ?? []).flat();
}
