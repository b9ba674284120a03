import { computed, signal } from '@preact/signals';
import {
  reachesIntoZone,
  TABLE,
  TABLE_CENTRE,
  tableSchema,
  ZONES,
  type BattleTable,
} from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import {
  cornersOf,
  edgesOf,
  isSimple,
  parseOutline,
  type Outline,
} from '@tabletop-tanks/shared/geometry/outline';
import { advance, bearing, between, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { outlineOfRectangle, polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import { outlineKey, outlineOf } from '@tabletop-tanks/shared/geometry/symmetry';
import type { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import type { Tool } from '../../board/stage';
import { t as common } from '../../text';
import { IconButton } from '../../ui/controls';
import type { MapDocument, MapEditor, Toolkit } from '../common/maps/editor';
import { MOST_CORNERS, MOST_SHAPES, replaceOutline, sketchesSchema, within } from '../common/maps/outlines';
import { Palette } from '../common/maps/palette';
import { obstacleArt } from './art/table';
import { circle } from './guides';
import { t } from './text';

const SHAPES = {
  block: parseOutline('-2,-2 2,-2 2,2 -2,2'),
  wall: parseOutline('-0.5,-4 0.5,-4 0.5,4 -0.5,4'),
  corner: parseOutline('-2,-2 2,-2 2,-0.5 -0.5,-0.5 -0.5,2 -2,2'),
  rock: parseOutline('-2.4,0 -1.2,-2 1.2,-2 2.4,0 1.2,2 -1.2,2'),
};
const SHAPE_IDS = ['block', 'wall', 'corner', 'rock'] as const;
const TURN_STEP = 15;
const GRASP_PIXELS = 14;
const KNOB_PIXELS = 26;

/** Transforms each corner, and then shifts the shape back inside the table. */
function reshaped(outline: Outline, move: (corner: Point) => Point): Outline {
  const corners = cornersOf(outline).map(move);
  const overhang = (axis: keyof Point, side: number): number => {
    const values = corners.map((corner) => corner[axis]);
    return Math.min(0, ...values) + Math.max(0, Math.max(...values) - side);
  };
  const [dx, dy] = [overhang('x', TABLE.width), overhang('y', TABLE.height)];
  return outlineOf(corners.map(({ x, y }) => within({ x: x - dx, y: y - dy }, TABLE)));
}

function turned(outline: Outline, degrees: number): Outline {
  const { centre } = polygonOf(outline);
  return reshaped(outline, (corner) =>
    advance(centre, bearing(centre, corner) + degrees, distance(centre, corner)),
  );
}

/** Rounds to half an inch, which makes it easy to align and centre obstacles. */
const snap = (length: number): number => Math.round(length * 2) / 2;

function createToolkit(doc: MapDocument<BattleTable>): Toolkit {
  const chosen = signal<keyof typeof SHAPES>('block');
  const picked = signal<Outline | null>(null);
  const selected = computed(
    () =>
      doc.shown.value.obstacles.find(
        (outline) => picked.value && outlineKey(outline) === outlineKey(picked.value),
      ) ?? null,
  );
  const obstacleAt = (point: Point): Outline | undefined =>
    doc.map.value.obstacles.findLast(
      (outline) => signedDistance(polygonOf(outline), point) <= 6 * doc.pixel.value,
    );
  const knobOf = (outline: Outline): Point => {
    const { centre, radius } = polygonOf(outline);
    return advance(centre, bearing(centre, TABLE_CENTRE), radius + KNOB_PIXELS * doc.pixel.value);
  };
  /** The handle at the midpoint of each edge, which drags out a new corner. Null if the edge is too short for one. */
  const middlesOf = (outline: Outline): (Point | null)[] =>
    edgesOf(outline).map((edge) =>
      outline.length < MOST_CORNERS && distance(...edge) > 4 * GRASP_PIXELS * doc.pixel.value
        ? between(...edge, 0.5)
        : null,
    );

  const replaced = (old: Outline | null, fresh: Outline | null): BattleTable => {
    const table = doc.map.value;
    const obstacles = replaceOutline(table.obstacles, old, fresh, doc.symmetry.value, TABLE);
    const isFull = obstacles.length > Math.max(MOST_SHAPES, table.obstacles.length);
    if (!isFull) picked.value = fresh;
    return isFull ? table : { ...table, obstacles };
  };

  /** If `start` is on a handle, returns a function from the dragged point to the reshaped obstacle. */
  const handleAt = (outline: Outline, start: Point): ((point: Point) => Outline) | null => {
    const { centre } = polygonOf(outline);
    const isHere = (handle: Point | null): boolean =>
      handle !== null &&
      distance(handle, start) <= Math.min(GRASP_PIXELS * doc.pixel.value, distance(centre, start));
    const spot = (point: Point): Outline =>
      outlineOf([within({ x: snap(point.x), y: snap(point.y) }, TABLE)]);
    const [corner, edge] = [cornersOf(outline).findIndex(isHere), middlesOf(outline).findIndex(isHere)];
    if (isHere(knobOf(outline)))
      return (point) =>
        turned(outline, 5 * Math.round((bearing(centre, point) - bearing(centre, start)) / 5));
    if (corner >= 0) return (point) => outline.toSpliced(corner, 1, ...spot(point));
    return edge >= 0 ? (point) => outline.toSpliced(edge + 1, 0, ...spot(point)) : null;
  };

  const tool: Tool = {
    press(start) {
      const held = selected.value;
      const reshape = held && handleAt(held, start);
      if (reshape) return doc.drag((point) => replaced(held, reshape(point)));
      const grabbed = obstacleAt(start);
      if (!grabbed) return null;
      return doc.drag((point) =>
        replaced(
          grabbed,
          reshaped(grabbed, ({ x, y }) => ({
            x: x + snap(point.x - start.x),
            y: y + snap(point.y - start.y),
          })),
        ),
      );
    },
    tap(point) {
      const wasHolding = selected.value !== null;
      picked.value = obstacleAt(point) ?? null;
      if (picked.value || wasHolding) return;
      const table = replaced(
        null,
        reshaped(SHAPES[chosen.value], ({ x, y }) => ({ x: x + snap(point.x), y: y + snap(point.y) })),
      );
      if (table === doc.map.value) doc.objection.value = common('enough-shapes', { max: MOST_SHAPES });
      else doc.commit(table);
    },
    hover: (point) => obstacleAt(point) !== undefined,
  };

  const draw = (ink: Graphics): void => {
    const [pixel, outline] = [doc.pixel.value, selected.value];
    for (const zone of ZONES)
      ink.poly(cornersOf(outlineOfRectangle(zone))).fill({ color: '#fff', alpha: 0.1 });
    for (const wrong of doc.shown.value.obstacles.filter(
      (shape) => !isSimple(shape) || reachesIntoZone(shape),
    ))
      ink.poly(cornersOf(wrong)).stroke({ color: '#ff5240', width: 5 * pixel, join: 'round' });
    if (!outline) return;
    ink
      .poly([polygonOf(outline).centre, knobOf(outline)], false)
      .stroke({ color: '#fff', width: 1.5 * pixel });
    for (const middle of middlesOf(outline)) if (middle) circle(ink, middle, 4 * pixel).fill('#29291f');
    for (const corner of cornersOf(outline))
      circle(ink, corner, 6 * pixel)
        .fill('#f7d038')
        .stroke({ color: '#29291f', width: pixel });
    circle(ink, knobOf(outline), 8 * pixel).fill('#fff');
  };

  const tools = SHAPE_IDS.map((id) => ({ id, art: obstacleArt(SHAPES[id], id === 'wall' ? 10 : 7) }));
  const panel = (): VNode => {
    const outline = selected.value;
    const change = (fresh: Outline | null): void => doc.commit(replaced(outline, fresh));
    return (
      <>
        <Palette chosen={chosen} tools={tools.map((each) => ({ ...each, name: t(`${each.id}-tool`) }))} />
        <div class="row">
          <IconButton
            icon="turn-left"
            repeats
            label={t('turn-left')}
            disabled={!outline}
            onClick={() => change(outline && turned(outline, -TURN_STEP))}
          />
          <IconButton
            icon="turn-right"
            repeats
            label={t('turn-right')}
            disabled={!outline}
            onClick={() => change(outline && turned(outline, TURN_STEP))}
          />
          <button class="danger grow" disabled={!outline} onClick={() => change(null)}>
            {common('remove')}
          </button>
        </div>
        <small>{t(outline ? 'reshape-help' : 'obstacle-help')}</small>
      </>
    );
  };
  return { tool, draw, panel };
}

export const editor: MapEditor<BattleTable> = {
  blank: tableSchema.parse({}),
  symmetries: ['none', 'mirror', 'half-turn', 'both-mirrors'],
  restore: (text) => tableSchema.extend({ obstacles: sketchesSchema }).parse(JSON.parse(text)),
  maxSeats: () => 2,
  createToolkit,
};
