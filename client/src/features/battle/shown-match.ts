import { at } from '@tabletop-tanks/shared/basics/lists';
import type { AnyOptions } from '@tabletop-tanks/shared/engine/game';
import { chooserIn } from '@tabletop-tanks/shared/engine/log';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { tenureAt, type Tenure } from '@tabletop-tanks/shared/engine/tenure';
import { isOpenSeat, type RoomState, type SeatState } from '@tabletop-tanks/shared/protocol/room-state';
import { uniqBy } from 'es-toolkit';
import type { Timeline } from '../../board/playback/timeline';
import { mapEvents, type Step } from '../../data/session/history';
import type { GameView } from '../../games/common/game-view';
import type { Trail } from '../../games/common/story';
import { pastNames } from '../../text/names';

type Seating = Pick<ShownMatch, 'seats' | 'tenures' | 'options'> & {
  readonly timeline?: Pick<Timeline, 'history'>;
};

/** The seats as they were held when entry `seq` was made. */
export function seatsAt({ seats, tenures = [] }: Seating, seq: number): ShownMatch['seats'] {
  return seats.map((now, seat) => {
    const tenure = tenureAt(tenures, seat, seq);
    return !tenure || (tenure.to === null && tenure.name === now.name) ? now : tenure;
  });
}

/** The log, in which to look for stand-ins. A lesson or a mission has none: its named opponents are the bots. */
function stepsOf({ options, timeline }: Seating): readonly Step[] {
  return options && timeline ? timeline.history.steps.value : [];
}

/** Whether a bot made the latest move, up to `seq`, of whoever held the seat then. */
function isBotPlaying(seating: Seating, seat: Seat, seq: number): boolean {
  const from = tenureAt(seating.tenures ?? [], seat, seq)?.from ?? 0;
  const last = stepsOf(seating).findLast(({ entry }) => entry.seq <= seq && chooserIn(entry, seat))?.entry;
  return last !== undefined && chooserIn(last, seat) === 'bot' && last.seq >= from;
}

/** Who was playing each seat at entry `seq`. A bot that stood in for someone goes by its own name. */
export function namesAt(seating: Seating, seq = Infinity): string[] {
  return pastNames(seatsAt(seating, seq), (seat) => isBotPlaying(seating, seat, seq));
}

/** The seats' holders for the state on screen: whoever made the next move from it. */
export function seatsOnScreen(shown: ShownMatch): ShownMatch['seats'] {
  return seatsAt(shown, (shown.timeline.cursor.value ?? Infinity) + 1);
}

export interface Holder {
  readonly seat: Seat;
  readonly name: string;
}

export interface Holders {
  /** Sorted by seat, then by time. A player who came back to a seat is listed once. */
  readonly all: readonly Holder[];
  /** The index in `all` of the player credited with a seat's entry. An empty seat counts as its last holder. */
  readonly indexOf: (seat: Seat, seq: number) => number;
}

export function holdersOf(seating: Seating): Holders {
  const hasPlayed = (tenure: Tenure): boolean =>
    !isOpenSeat(tenure) && tenure.from <= (tenure.to ?? Infinity);
  const stints = seating.seats.flatMap((_, seat) => {
    const starts = (seating.tenures ?? []).filter((tenure) => tenure.seat === seat && hasPlayed(tenure));
    const moves = stepsOf(seating).flatMap(({ entry }) => {
      const by = chooserIn(entry, seat);
      return by ? [{ seq: entry.seq, by }] : [];
    });
    const swaps = moves.filter(({ by }, index) => (by === 'bot') !== (moves[index - 1]?.by === 'bot'));
    const froms = [
      ...(starts.length > 0 ? starts.map(({ from }) => from) : [0]),
      ...swaps.map(({ seq }) => seq),
    ];
    return froms
      .sort((one, other) => one - other)
      .map((from, index) => ({ seat, from: index === 0 ? 0 : from, name: at(namesAt(seating, from), seat) }));
  });
  const all = uniqBy(stints, ({ seat, name }) => `${seat} ${name}`);
  return {
    all,
    indexOf(seat, seq) {
      const stint = stints.findLast((other) => other.seat === seat && other.from <= seq);
      return all.findIndex((holder) => holder.seat === seat && holder.name === stint?.name);
    },
  };
}

/** A match on screen, whether it is live or comes from a file. */
export interface ShownMatch {
  readonly view: GameView;
  readonly timeline: Timeline;
  readonly seats: readonly (Pick<SeatState, 'kind' | 'name'> &
    Partial<Pick<SeatState, 'ruled' | 'uncounted' | 'ordered' | 'timeouts'>>)[];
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
