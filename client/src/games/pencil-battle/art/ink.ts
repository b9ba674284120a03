// What play writes on the page: lines, the spots that tanks have left, and the names with their tallies.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { hasWon } from '@tabletop-tanks/shared/engine/ending';
import { areEnemies, type Seat, type Side } from '@tabletop-tanks/shared/engine/seats';
import { PAGE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { bodyAt, otherSide, seatsOn, SIDES } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Mark, Options, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { advance, bearing, type Point } from '@tabletop-tanks/shared/geometry/point';
import {
  endOf,
  lengthOf,
  splitAt,
  withLength,
  type Polyline,
} from '@tabletop-tanks/shared/geometry/polyline';
import { range } from 'es-toolkit';
import { seededRandom, stroke, withTransform, type Pen } from '../../../ui/canvas';
import { t } from '../text';
import { crossOut, handwrite, leadOf, ORIGIN, path, pencilLine, pencilLines, rimOf } from './graphite';
import { MARGIN_LINE, RULE_SPACING } from './paper';
import { paintTank, type Shape } from './tanks';

export type Stroke = Omit<Mark, 'calls'>;

/** How many of the latest lines are still fading. All older ones are equally faint. */
export const FADING_MARKS = 8;
const FAINTEST = 0.3;
const TALLY_WIDTH = 44;
const TRACK_SPACING = 2.6;

/** A line's opacity, by how many lines have been drawn since. */
export function strengthAt(age: number): number {
  return FAINTEST + (1 - FAINTEST) * Math.max(0, 1 - age / FADING_MARKS);
}

/** The dashes that a pencil leaves after it bounces. */
export function skipMarks(skipped: Polyline): Polyline[] {
  if (skipped.length === 0) return [];
  const random = seededRandom(at(skipped, 0).x);
  const length = lengthOf(skipped);
  const marks = [];
  for (let from = 2.5; from < length; from += 4.5 + random() * 3.5) {
    marks.push(withLength(splitAt(skipped, from)[1], Math.min(length - from, 0.6 + random() * 2.2)));
  }
  return marks;
}

/** Only the line, at exactly the width that the rules judge. */
export function paintLine(pen: Pen, { seat, line, skipped }: Stroke): void {
  const colour = leadOf(seat);
  stroke(pen, `${colour}a0`, 0.4, line);
  pencilLine(pen, line, { colour });
  pencilLines(pen, skipMarks(skipped), { colour, alpha: 0.85, width: 0.42 });
}

function tracksAlong(line: Polyline): Polyline[] {
  return range(2, Math.max(2, Math.floor(lengthOf(line) / TRACK_SPACING))).flatMap((link) => {
    const driven = withLength(line, link * TRACK_SPACING);
    const way = bearing(at(driven, driven.length - 2), endOf(driven));
    return [-90, 90].map((side) => [4.9, 6.6].map((out) => advance(endOf(driven), way + side, out)));
  });
}

/** A line with its smudge. A move also leaves tracks, and the dotted outline of where the tank stood. */
export function paintMark(pen: Pen, options: Options, mark: Stroke, alpha = 1): void {
  const { seat, action, line } = mark;
  const colour = leadOf(seat);
  pen.save();
  pen.globalAlpha = alpha;
  if (action === 'shoot') stroke(pen, `${colour}1c`, 3, line);
  else {
    pencilLines(pen, tracksAlong(line), { colour, width: 0.8, alpha: 0.65 });
    pen.setLineDash([0.9, 0.9]);
    pencilLine(pen, rimOf(bodyAt(options, seat, at(line, 0))), { colour, width: 0.5, alpha: 0.8 });
    pen.setLineDash([]);
  }
  // Loose lead lies along the line, thickest where the pencil was pressed down.
  for (const share of [1, 0.8, 0.55, 0.3])
    pencilLine(pen, withLength(line, lengthOf(line) * share), {
      colour,
      width: 2.1 - 1.2 * share,
      alpha: 0.35,
    });
  paintLine(pen, mark);
  pen.restore();
}

/** A side's names, with a little crossed-out tank for each that the enemy has lost. */
export interface Heading {
  readonly text: string;
  readonly seat: Seat;
  readonly size: number;
  readonly tally: number;
  readonly enemy: Shape;
  /** 1 if the writing runs to the right from its place, and -1 if it ends there. */
  readonly inward: number;
  readonly place: Point;
}

/** Each side signs its own end of the page. A party has no ends. */
export function headingsOf(state: State, names: readonly string[], isTurned: boolean): Heading[] {
  return state.party ? [] : SIDES.map((side) => headingOf(state, names, side, isTurned));
}

function headingOf(state: State, names: readonly string[], side: Side, isTurned: boolean): Heading {
  const seats = seatsOn(state.options, side);
  const seat = at(seats, 0);
  const enemy = at(seatsOn(state.options, otherSide(side)), 0);
  const name = seats.flatMap((each) => names[each] ?? []).join(' + ');
  const baseline = 2 * RULE_SPACING - 1;
  const places = isTurned
    ? path(8, MARGIN_LINE + 3, PAGE.width - baseline, MARGIN_LINE + 3)
    : path(MARGIN_LINE + 3, baseline, PAGE.width - 10, baseline);
  return {
    text: hasWon(state.outcome, seat) ? `${name} ${t('won', { count: seats.length })}` : name,
    seat,
    size: 10 / Math.sqrt(seats.length),
    tally: state.tanks.filter((tank) => !tank.alive && areEnemies(state, seat, tank.seat)).length,
    enemy: { ...bodyAt(state.options, enemy, ORIGIN), seat: enemy },
    inward: isTurned || side === 0 ? 1 : -1,
    place: at(places, side),
  };
}

/** Paints a heading with its place at the origin. */
export function paintHeading(pen: Pen, { text, seat, size, tally, enemy, inward }: Heading): void {
  const colour = leadOf(seat);
  const width = handwrite(pen, text, ORIGIN, size, colour, inward > 0 ? 'left' : 'right');
  const pitch = Math.min(11, TALLY_WIDTH / tally);
  for (const kill of range(tally)) {
    const centre = { x: inward * (width + 7 + kill * pitch), y: -3 };
    withTransform(pen, centre, 0, () => {
      pen.scale(pitch / 25, pitch / 25);
      paintTank(pen, enemy, { facing: 0, aim: 0 });
    });
    crossOut(pen, centre, pitch * 0.38, { colour, width: 0.9 });
  }
}
