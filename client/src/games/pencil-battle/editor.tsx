import { signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import {
  bunkerBody,
  PAGE,
  PAGE_CENTRE,
  pageSchema,
  type Page,
} from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { zoneOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/placing';
import { SIDES } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import { cornersOf, encloses } from '@tabletop-tanks/shared/geometry/outline';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { outlineOfRectangle } from '@tabletop-tanks/shared/geometry/shape';
import { outlineFromSketch } from '@tabletop-tanks/shared/geometry/sketch';
import { outlineOf, reflectionsOf, type Symmetry } from '@tabletop-tanks/shared/geometry/symmetry';
import type { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import { seatStyleOf } from '../../board/art/seat-style';
import type { Tool } from '../../board/stage';
import { t as common } from '../../text';
import { withTransform, type Pen } from '../../ui/canvas';
import type { MapDocument, MapEditor, Toolkit } from '../common/maps/editor';
import { MOST_CORNERS, MOST_SHAPES, replaceOutline, sketchesSchema, within } from '../common/maps/outlines';
import { Palette } from '../common/maps/palette';
import { rotationOf } from './art/graphite';
import { HILL_INK } from './art/hills';
import { LAKE_INK } from './art/lakes';
import { paintBunker } from './art/tanks';
import { TOOL_ARTS } from './art/tools';
import { t } from './text';

const BLANK = pageSchema.parse({});
const LEAST_AREA = 40;
const KINDS = ['mountains', 'lakes'] as const;
const TOOLS = [...KINDS, 'bunkers', 'eraser'] as const;
const HOME_ZONES = SIDES.map((seat) => zoneOf({ defender: null }, seat));

function placeBunker(page: Page, point: Point, symmetry: Symmetry): Page {
  const bunkers = [...page.bunkers];
  for (const spot of outlineOf(
    reflectionsOf(symmetry, PAGE).map((reflect) => reflect(within(point, PAGE))),
  ).toReversed())
    bunkers[Number(spot[0] > PAGE_CENTRE.x)] = spot;
  return { ...page, bunkers: [at(bunkers, 0), at(bunkers, 1)] };
}

function createToolkit(doc: MapDocument<Page>): Toolkit {
  const chosen = signal<(typeof TOOLS)[number]>('mountains');
  const line = signal<readonly Point[]>([]);

  const add = (kind: (typeof KINDS)[number]): void => {
    const page = doc.map.value;
    const outline = outlineFromSketch(line.value, { mostCorners: MOST_CORNERS, leastArea: LEAST_AREA });
    const shapes = replaceOutline(page[kind], null, outline, doc.symmetry.value, PAGE);
    line.value = [];
    if (!outline) doc.objection.value = t('draw-a-loop');
    else if (shapes.length > MOST_SHAPES) doc.objection.value = common('enough-shapes', { max: MOST_SHAPES });
    else doc.commit({ ...page, [kind]: shapes });
  };
  const erase = (page: Page, point: Point): Page =>
    KINDS.reduce((rest, kind) => {
      const hit = rest[kind].findLast((outline) => encloses(outline, point));
      return hit
        ? { ...rest, [kind]: replaceOutline(rest[kind], hit, null, doc.symmetry.value, PAGE) }
        : rest;
    }, page);
  const tool: Tool = {
    press(start) {
      const kind = chosen.value;
      if (kind === 'bunkers')
        return doc.drag((point) => placeBunker(doc.map.value, point, doc.symmetry.value));
      if (kind === 'eraser') return doc.drag((point) => erase(doc.shown.value, point));
      line.value = [within(start, PAGE)];
      return {
        move: (point) => (line.value = [...line.value, within(point, PAGE)]),
        release: () => add(kind),
        cancel: () => (line.value = []),
      };
    },
    tap(point) {
      if (chosen.value === 'bunkers') doc.commit(placeBunker(doc.map.value, point, doc.symmetry.value));
      else if (chosen.value === 'eraser') doc.commit(erase(doc.map.value, point));
      else doc.objection.value = t('draw-a-loop');
    },
    hover: () => true,
  };

  const paint = (pen: Pen): void =>
    doc.shown.peek().bunkers.forEach((spot, seat) => {
      const body = bunkerBody(spot);
      withTransform(pen, body.centre, -rotationOf(pen), () => paintBunker(pen, { ...body, seat }, 1, 0));
    });
  const draw = (ink: Graphics): void => {
    for (const seat of SIDES) {
      const { colour } = seatStyleOf(seat);
      ink.poly(cornersOf(outlineOfRectangle(at(HOME_ZONES, seat)))).fill({ color: colour, alpha: 0.08 });
    }
    if (line.value.length < 2) return;
    for (const reflect of reflectionsOf(doc.symmetry.value, PAGE))
      ink.poly(line.value.map(reflect), false).stroke({
        color: chosen.value === 'lakes' ? LAKE_INK : HILL_INK,
        width: 0.9,
        cap: 'round',
        join: 'round',
      });
  };
  const panel = (): VNode => (
    <>
      <Palette
        chosen={chosen}
        tools={TOOLS.map((id) => ({ id, name: t(`${id}-tool`), art: TOOL_ARTS[id] }))}
      />
      <small>
        {t(chosen.value === 'bunkers' || chosen.value === 'eraser' ? `${chosen.value}-help` : 'sketch-help')}
      </small>
    </>
  );
  return { tool, paint, draw, panel };
}

export const editor: MapEditor<Page> = {
  blank: BLANK,
  symmetries: ['none', 'mirror', 'half-turn'],
  restore: (text) =>
    pageSchema.extend({ mountains: sketchesSchema, lakes: sketchesSchema }).parse(JSON.parse(text)),
  maxSeats: () => 2,
  trialOptions: ({ bunkers }) => ({ goal: String(bunkers) === String(BLANK.bunkers) ? 'tanks' : 'bunker' }),
  createToolkit,
};
