// Dresses a table's obstacles. What stands on one is chosen from its shape, so any map gets scenery.
import { TABLE, type BattleTable } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import { cornersOf, type Outline } from '@tabletop-tanks/shared/geometry/outline';
import { bearing, distance, toRadians, type Point } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import { once, sortBy, sumBy } from 'es-toolkit';
import { boxAround } from '../../../board/art/faces';
import { moved, prism, studded, type Model } from '../../../board/art/model';
import type { Placed } from '../../../board/art/paint-model';
import { rotate } from '../../../board/stage/projection';
import { seededRandom } from '../../../ui/canvas';
import { spaced } from './bricks';
import { books, boulder, firTree, house, leafyTree, mug } from './props';
import { ruins, type Plot } from './ruins';

/** The height of the plate that shows an obstacle's exact outline. */
const PLATE = 0.2;
/** Courses grow lighter upwards, so that a wall's steps can be told apart from above. The last is its coping. */
const SANDSTONE = ['#dba75c', '#efc67c', '#ffe8b4', '#d2522e'];
const GRANITE = ['#7f8996', '#a6aeb8', '#d5d9dc', '#566578'];

export interface Theme {
  readonly felt: string;
  readonly bricks: readonly string[];
  readonly stone: string;
  /** What stands on rectangles and on rounded shapes. Which of several depends on the obstacle's area. */
  readonly boxes: readonly ('books' | 'house')[];
  readonly rounds: readonly ('trees' | 'rocks')[];
}

const USUAL: Theme = {
  felt: '#3a8c52',
  bricks: SANDSTONE,
  stone: '#a5a49e',
  boxes: ['house', 'books'],
  rounds: ['trees', 'rocks', 'trees'],
};

/** By the names of the built-in tables. */
const THEMES = new Map<string, Theme>([
  ['Outpost', { ...USUAL, boxes: ['books'] }],
  ['Prairie', { ...USUAL, felt: '#48823c', rounds: ['trees'] }],
  ['Old Town', { ...USUAL, felt: '#378458', boxes: ['house'] }],
  ['The Wall', { ...USUAL, felt: '#2d714e', bricks: GRANITE }],
  ['The Ring', { ...USUAL, rounds: ['trees'] }],
  ['Quarry', { ...USUAL, felt: '#62733f', stone: '#c2b49c', rounds: ['rocks'] }],
]);

export const themeOf = ({ name = '' }: Partial<BattleTable>): Theme => THEMES.get(name) ?? USUAL;

interface Prop extends Placed {
  readonly sways?: boolean;
  readonly steams?: boolean;
}

export interface Scenery {
  /** Low enough to be painted on the felt. */
  readonly plate: Model;
  readonly props: readonly Prop[];
}

/** A grid of points in a plot, each with its depth. */
function samplesOf(plot: Plot, spacing: number): (Point & { depth: number })[] {
  return spaced(plot.length, spacing).flatMap((x) =>
    spaced(plot.width, spacing).map((y) => ({ x, y, depth: plot.depthAt({ x, y }) })),
  );
}

/** Packs round things into a plot, the largest first. */
function packed(plot: Plot, largest: number, seed: number): (Point & { radius: number })[] {
  const random = seededRandom(seed);
  const spots = samplesOf(plot, Math.max(0.25, Math.sqrt(plot.length * plot.width) / 30))
    .filter(({ depth }) => depth > 0.4)
    .map(({ x, y, depth }) => ({ x, y, radius: Math.min(depth + 0.1, largest * (0.7 + 0.3 * random())) }));
  const chosen: typeof spots = [];
  for (const spot of sortBy(spots, [({ radius }) => -radius]))
    if (chosen.every((other) => distance(other, spot) > 0.85 * (other.radius + spot.radius)))
      chosen.push(spot);
  return chosen;
}

function dress(
  plot: Plot & { isRectilinear: boolean },
  area: number,
  theme: Theme,
  seed: number,
): { plate: string; props: Prop[] } {
  const { length, width } = plot;
  const [fullness, narrow] = [area / (length * width), Math.min(length, width)];
  const pick = <Kind>(kinds: readonly Kind[]): Kind => at(kinds, Math.round(area) % kinds.length);
  const middle = { x: 0, y: 0 };
  if (fullness > 0.95 && narrow >= 2.4 && Math.max(length, width) <= 8) {
    if (Math.max(length, width) < 3.8 && Math.abs(length - width) < 0.6)
      return {
        plate: '#c99a5e',
        props: [{ ...middle, model: mug(narrow * 0.54), steams: true }],
      };
    const build = pick(theme.boxes) === 'house' ? house : books;
    return { plate: '#8f8a7c', props: [{ ...middle, model: build(length, width, seed) }] };
  }
  if (plot.isRectilinear || narrow < 2.2) return { plate: '#8f8a7c', props: ruins(plot, theme.bricks, seed) };
  const size = 1 + Math.sqrt(area) / 22;
  if (pick(theme.rounds) === 'rocks')
    return {
      plate: '#8a7c66',
      props: packed(plot, 1.3 * size, seed).map(({ radius, ...point }, index) => ({
        ...point,
        model: boulder(radius, seed + index, theme.stone),
      })),
    };
  return {
    plate: '#7a5a36',
    props: packed(plot, size, seed).map(({ radius, ...point }, index) => ({
      ...point,
      model: (index % 3 === 1 ? firTree : leafyTree)(radius, seed + index),
      sways: true,
    })),
  };
}

function sceneryFor(outline: Outline, theme: Theme, seed: number): Scenery {
  const shape = polygonOf(outline);
  const heading = bearing(...maxBy(shape.edges, (edge) => distance(...edge))) % 180;
  const angle = toRadians(heading);
  const box = boxAround(cornersOf(outline).map((corner) => rotate(corner, -angle)));
  const toTable = ({ x, y }: Point): Point =>
    rotate({ x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y }, angle);
  const plot = {
    length: box.width,
    width: box.height,
    depthAt: (point: Point) => -signedDistance(shape, toTable(point)),
    isRectilinear: shape.edges.every(
      (edge) => Math.abs(Math.sin(2 * toRadians(bearing(...edge) - heading))) < 0.1,
    ),
  };
  const area = Math.abs(sumBy(shape.edges, ([a, b]) => a.x * b.y - b.x * a.y)) / 2;
  const { plate, props } = area > 0.1 ? dress(plot, area, theme, seed) : { plate: '#8f8a7c', props: [] };
  const studs = samplesOf(plot, 0.66)
    .filter(({ depth }) => depth > 0.28)
    .map(toTable);
  // An obstacle too thin for anything to stand on it is a tall plate, so that it still looks as if it blocks a shot.
  const slab = prism(cornersOf(outline), { height: props.length > 0 ? PLATE : 4 * PLATE }, plate, {
    gloss: 0.25,
  });
  return {
    plate: [studded(slab, props.some(({ steams }) => steams) ? [] : studs, 0.18)],
    props: props.map((prop) => ({
      ...prop,
      ...toTable(prop),
      heading: heading + (prop.heading ?? 0),
      model: moved(prop.model, { z: PLATE }),
    })),
  };
}

/** A wood along each end of the table. It stands on the rim, outside the play. */
export const hedgerows = once((): Prop[] =>
  [-0.7, TABLE.width + 0.7].flatMap((x, end) =>
    [2.4, 4.6, 6.6, 9.4, 11.2, 25, 27.2, 30.4, 32.6, 34.8].map((y, index) => {
      const [seed, radius] = [index + 10 * end + 1, 0.95 + 0.2 * ((index * 7 + end) % 3)];
      return {
        x,
        y: end ? TABLE.height - y + 1.5 : y,
        model: firTree(radius, seed),
        sways: true,
      };
    }),
  ),
);

const known = new WeakMap<Outline, { readonly theme: Theme; readonly scenery: Scenery }>();

export function sceneryOf(table: Pick<BattleTable, 'obstacles'> & Partial<BattleTable>): Scenery[] {
  const theme = themeOf(table);
  return table.obstacles.map((outline, index) => {
    const kept = known.get(outline);
    const scenery = kept?.theme === theme ? kept.scenery : sceneryFor(outline, theme, index + 1);
    known.set(outline, { theme, scenery });
    return scenery;
  });
}
