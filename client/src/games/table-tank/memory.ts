// What the board remembers of a match: rubble, craters and the latest tracks.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { cellKey, step, type Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { between } from '@tabletop-tanks/shared/geometry/point';
import { uniqBy } from 'es-toolkit';
import { seatStyleOf } from '../../board/art/seat-style';
import type { PastEvent } from '../../board/playback/past';
import type { Drawing } from '../../board/stage';
import type { Mark } from '../../board/world';
import { crater, rubble, SKID, TRACKS } from './art/remains';
import { BRICK_COLOURS, STEEL } from './art/scenery';
import { CELL, centreOf, HEADINGS } from './layout';

const DRIVES_REMEMBERED = 4;
const SIZE = CELL / 4;

function remainsOf({ event, before }: PastEvent<Types>): { cell: Cell; drawing: Drawing } | null {
  if (event.type === 'broke')
    return {
      ...event,
      drawing: rubble(terrainAt(before.board, event.cell) === 'steel' ? [STEEL] : BRICK_COLOURS),
    };
  if (event.type === 'npc-destroyed') return { ...event, drawing: crater(seatStyleOf(null).colour) };
  if (event.type !== 'destroyed' && event.type !== 'razed') return null;
  return { ...event, drawing: crater(seatStyleOf(event.seat).colour) };
}

function tracksOf({ event, before }: PastEvent<Types>, strength: number): Mark[] {
  if (event.type !== 'drove') return [];
  let { cell } = tankOf(before, event.seat);
  return event.route.flatMap((direction) => {
    const from = cell;
    cell = step(from, direction);
    const way = { size: SIZE, heading: HEADINGS[direction] };
    const tracks = {
      ...way,
      ...between(centreOf(from), centreOf(cell), 0.5),
      drawing: TRACKS,
      alpha: 0.17 * strength,
    };
    const skid = { ...way, ...centreOf(cell), drawing: SKID, alpha: 0.6 * strength };
    return terrainAt(before.board, cell) === 'ice' ? [tracks, skid] : [tracks];
  });
}

/** The cells of the latest drive, from its start. */
export function lastDriveIn(past: readonly PastEvent<Types>[]): { seat: Seat; trail: Cell[] } | null {
  const { event, before } = past.findLast((each) => each.event.type === 'drove') ?? {};
  if (!before || event?.type !== 'drove') return null;
  let { cell } = tankOf(before, event.seat);
  return {
    seat: event.seat,
    trail: [cell, ...event.route.map((direction) => (cell = step(cell, direction)))],
  };
}

/** Tracks fade with each later drive, and a cell keeps only its latest remains, so the board stays easy to read. */
export function marksLeftBy(whole: readonly PastEvent<Types>[]): Mark[] {
  const latest = whole.findLast(({ event }) => event.type === 'drove')?.before;
  // A party's board is small and busy, so it keeps only its rubble and the latest round.
  const past = latest?.party
    ? whole.filter(({ event, before }) => event.type === 'broke' || before.turn === latest.turn)
    : whole;
  const drives = past
    .filter(({ event }) => event.type === 'drove')
    .slice(latest?.party ? 0 : -DRIVES_REMEMBERED);
  const remains = new Map(
    past
      .flatMap((each) => remainsOf(each) ?? [])
      .map(({ cell, drawing }) => [cellKey(cell), { ...centreOf(cell), drawing, size: SIZE }]),
  );
  const tracks = drives.flatMap((drive, index) =>
    tracksOf(drive, latest?.party ? 1 : 1 - (drives.length - 1 - index) / DRIVES_REMEMBERED),
  );
  return [...uniqBy(tracks.toReversed(), ({ x, y }) => `${x} ${y}`), ...remains.values()];
}
