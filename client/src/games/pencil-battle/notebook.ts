import type { ReadonlySignal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Options, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { cornersOf } from '@tabletop-tanks/shared/geometry/outline';
import { advance, bearing, toRadians } from '@tabletop-tanks/shared/geometry/point';
import { endOf } from '@tabletop-tanks/shared/geometry/polyline';
import { Graphics, type Container } from 'pixi.js';
import { boxAround } from '../../board/art/faces';
import { Backdrop, rotate } from '../../board/stage';
import type { Mark, Marks, World } from '../../board/world';
import { centredBox, stroke, type Painter } from '../../ui/canvas';
import { DESK_BOX, DESK_SHADE, paintDesk } from './art/desk';
import { wrecksOf, type Doodle } from './art/forces';
import { inUnits, ORIGIN } from './art/graphite';
import { FADING_MARKS, headingsOf, paintHeading, paintMark, strengthAt, type Stroke } from './art/ink';
import { wave, waveSpots } from './art/lakes';
import { NOTEBOOK_BOX, PAGE_BOX, paintNotebook } from './art/paper';

const PIXELS_PER_MM = { desk: 3.5, paper: 7, history: 4 };
/** The millimetres in one unit of a mark's drawing, which sets how sharp it is. */
const MARK_UNIT = 7;
/** Faded lines join the history this many at a time, since each addition is sent to the graphics card whole. */
const BATCH = 4;
const MOST_GLINTS = 60;
const FAR = 2000;

const GLINT = inUnits('glint', MARK_UNIT, centredBox(6, 3), (pen) =>
  stroke(pen, '#ffffff', 0.5, wave(ORIGIN, 4.4)),
);

const keyOf = (mark: Stroke | undefined): string =>
  JSON.stringify([mark?.seat, mark?.action, mark?.line, mark?.skipped]);

/** A line as a mark. It is drawn lying along x, so that its texture is a thin strip. */
function lineMark(options: Options, mark: Stroke, alpha: number): Mark {
  const start = at(mark.line, 0);
  const heading = bearing(start, endOf(mark.line));
  const along = [...mark.line, ...mark.skipped].map(({ x, y }) =>
    rotate({ x: x - start.x, y: y - start.y }, -toRadians(heading)),
  );
  const drawing = inUnits(`line ${keyOf(mark)}`, MARK_UNIT, boxAround(along, 7.5), (pen) => {
    pen.rotate(-toRadians(heading));
    pen.translate(-start.x, -start.y);
    paintMark(pen, options, mark);
  });
  return { ...start, drawing, size: MARK_UNIT, heading, alpha };
}

/** The lines that have finished fading, on one picture that is added to. Crossing lines do not darken it. */
class History {
  readonly backdrop: Backdrop;
  private count = 0;
  private lastKey = keyOf(undefined);

  constructor({ stage }: World) {
    this.backdrop = new Backdrop(stage, PAGE_BOX, PIXELS_PER_MM.history);
    this.backdrop.sprite.alpha = strengthAt(FADING_MARKS);
  }

  /** Returns how many of the state's lines the picture now holds. */
  update({ options, marks }: State): number {
    const faded = BATCH * Math.floor(Math.max(0, marks.length - FADING_MARKS) / BATCH);
    const isRewound = this.count > faded + BATCH || keyOf(marks[this.count - 1]) !== this.lastKey;
    if (!isRewound && faded <= this.count) return this.count;
    const added = marks.slice(isRewound ? 0 : this.count, faded);
    const paint: Painter = (pen) => added.forEach((mark) => paintMark(pen, options, mark));
    if (isRewound) this.backdrop.paint(paint);
    else this.backdrop.add(paint);
    [this.count, this.lastKey] = [faded, keyOf(marks[faded - 1])];
    return faded;
  }
}

/** Glints that come and go on the lakes. */
function shimmer(world: World, { map }: Options): Container {
  const glints = world.marks();
  const spots = map.lakes.flatMap((lake) => waveSpots(cornersOf(lake)).slice(1)).slice(0, MOST_GLINTS);
  if (spots.length === 0) return glints.layer;
  world.ambient((seconds) => {
    const heading = world.stage.isTurned.peek() ? 90 : 0;
    glints.show(
      spots.map((spot, index) => {
        const phase = seconds * 1.1 + index * 2.4;
        return {
          ...advance(spot, heading + 90 + 55 * Math.cos(phase), spot.radius * 0.4),
          drawing: GLINT,
          size: MARK_UNIT * Math.min(1, spot.radius / 4.5),
          heading,
          alpha: 0.5 + 0.45 * Math.sin(phase),
        };
      }),
    );
  });
  return glints.layer;
}

/** A doodle as a mark that is upright on the screen. */
export function markOf({ x, y, drawing }: Doodle, isTurned: boolean): Mark {
  const { box, paint } = drawing.art();
  const inMarkUnits = inUnits(`mark ${drawing.key}`, MARK_UNIT, box, paint);
  return { x, y, drawing: inMarkUnits, size: MARK_UNIT, heading: isTurned ? 90 : 0 };
}

function writingOf(state: State, names: readonly string[], isTurned: boolean, firstLine: number): Mark[] {
  const headings = headingsOf(state, names, isTurned).map((heading): Mark => {
    const box = { x: heading.inward > 0 ? -2 : -122, y: -11, width: 124, height: 15 };
    const paint: Painter = (pen) => paintHeading(pen, heading);
    const drawing = { key: JSON.stringify(heading), art: () => ({ box, paint }) };
    return markOf({ ...heading.place, drawing }, isTurned);
  });
  const wrecks = wrecksOf(state).map((wreck) => markOf(wreck, isTurned));
  const lines = state.marks
    .slice(firstLine)
    .map((mark, index, all) => lineMark(state.options, mark, strengthAt(all.length - 1 - index)));
  return [...headings, ...wrecks, ...lines];
}

/** The desk, the notebook, and all that has been written in it. */
export class Notebook {
  /** From the bottom up. */
  readonly layers: readonly Container[];
  private readonly desk: Backdrop;
  private readonly paper: Backdrop;
  private readonly history: History;
  private readonly writing: Marks;

  constructor(
    private readonly world: World,
    private readonly options: Options,
  ) {
    this.desk = new Backdrop(world.stage, DESK_BOX, PIXELS_PER_MM.desk);
    this.paper = new Backdrop(world.stage, NOTEBOOK_BOX, PIXELS_PER_MM.paper);
    this.history = new History(world);
    this.writing = world.marks();
    const shade = new Graphics().rect(-FAR, -FAR, 2 * FAR, 2 * FAR).fill(DESK_SHADE);
    world.stage.draw(() => {
      shade.visible = this.desk.sprite.visible = !world.stage.isSeeThrough.value;
    });
    this.layers = [
      shade,
      this.desk.sprite,
      this.paper.sprite,
      shimmer(world, options),
      this.history.backdrop.sprite,
      this.writing.layer,
    ];
  }

  /** Call once the layers are on the stage, when it is known which way the page lies. */
  show(state: ReadonlySignal<State>, names: ReadonlySignal<readonly string[]>): void {
    const { stage } = this.world;
    this.desk.paint(paintDesk);
    this.paper.paint((pen) => paintNotebook(pen, this.options.map, this.options.arena));
    stage.draw(() => {
      const firstLine = this.history.update(state.value);
      this.writing.show(writingOf(state.value, names.value, stage.isTurned.value, firstLine));
    });
  }
}
