import { at } from '@tabletop-tanks/shared/basics/lists';
import { hasWon } from '@tabletop-tanks/shared/engine/ending';
import { areEnemies, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { PAGE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { bodyAt, bunkerOf, seatsOn, SIDES } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Mark, Options, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { lengthOf, splitAt, withLength, type Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import type { Body } from '@tabletop-tanks/shared/geometry/shape';
import { range } from 'es-toolkit';
import { seatStyleOf } from '../../../board/art/seat-style';
import { seededRandom, trace, type Pen } from '../../../ui/canvas';
import { t } from '../text';
import { crossOut, GRAPHITE, handwrite, hatch, pencilLine, rimOf } from './graphite';
import { MARGIN_LINE, PAPER, RULE_SPACING } from './paper';

/** The wobble of tank outlines, kept small so that the picture never contradicts a hit or a miss. */
const OUTLINE_SHAKE = 0.05;
const FAINTEST = 0.3;
const FADING_MARKS = 24;

/** A mark's opacity: 1 for the newest, fading towards `FAINTEST` with age. */
function strength(index: number, count: number): number {
  return FAINTEST + (1 - FAINTEST) * 0.88 ** (count - 1 - index);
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

export function paintMark(pen: Pen, { line, skipped }: Pick<Mark, 'line' | 'skipped'>, alpha: number): void {
  pencilLine(pen, line, { alpha });
  for (const mark of skipMarks(skipped)) pencilLine(pen, mark, { alpha: alpha * 0.85, width: 0.42 });
}

/** The shading stops short of the outline, so that players can see whether a line touches the outline. */
export function paintTank(pen: Pen, body: Body, seat: Seat, isAlive = true): void {
  if (isAlive) {
    pen.fillStyle = `${PAPER}b0`;
    trace(pen, rimOf(body));
    pen.fill();
  }
  hatch(pen, rimOf({ ...body, radius: body.radius - 0.9 }), isAlive ? 0.42 : 0.9, {
    colour: seatStyleOf(seat).colour,
    width: 0.6,
    alpha: isAlive ? 1 : 0.45,
  });
  pencilLine(pen, rimOf(body), { shake: OUTLINE_SHAKE });
}

export function paintKill(pen: Pen, { centre, radius }: Body): void {
  crossOut(pen, centre, radius + 0.8, { width: 0.85 });
  crossOut(pen, { x: centre.x + 0.4, y: centre.y - 0.2 }, radius + 0.4, { width: 0.5, alpha: 0.7 });
}

/** Draws a box for each hit that the bunker can take. Each hit taken crosses out a box and adds a crack. */
function paintDamage(pen: Pen, { centre, radius }: Body, hits: number, taken: number): void {
  const below = centre.y < PAGE.height / 2 + radius ? 1 : -1;
  for (const hit of range(hits)) {
    const box = { x: centre.x + (hit - (hits - 1) / 2) * 4.6, y: centre.y + below * (radius + 3.6) };
    pencilLine(pen, rimOf({ kind: 'square', centre: box, radius: 1.8 }), { width: 0.4, shake: 0.1 });
    if (hit >= taken) continue;
    crossOut(pen, box, 2, { width: 0.7 });
    const crack = range(5).map((bend) =>
      advance(centre, 40 + hit * 137 + (bend % 2) * 24, radius * (1 - bend / 5)),
    );
    pencilLine(pen, crack, { width: 0.8, shake: 0.2 });
  }
}

export function paintBunkers(pen: Pen, options: Options, damage: State['damage'] = []): void {
  const { bunkerHits = 1 } = options;
  for (const side of SIDES) {
    const body = bunkerOf(options, side);
    if (!body) continue;
    const seat = at(seatsOn(options, side), 0);
    if (bunkerHits > 1) paintDamage(pen, body, bunkerHits, damage[side] ?? 0);
    const { x, y } = body.centre;
    hatch(pen, rimOf({ ...body, radius: body.radius - 0.9 }), 0.9, {
      colour: seatStyleOf(seat).colour,
      width: 0.6,
      alpha: 0.45,
    });
    pencilLine(pen, rimOf(body), { shake: OUTLINE_SHAKE });
    const flag = [
      { x: x - 2.5, y: y + 5 },
      { x: x - 2.5, y: y - 5 },
      { x: x + 4.5, y: y - 2.5 },
      { x: x - 2.5, y },
    ];
    hatch(pen, flag.slice(1), 0.4, { colour: seatStyleOf(seat).dark, width: 0.5 });
    pencilLine(pen, flag, { shake: 0.12 });
  }
}

/** A point in the page's history, as a count of marks and of vacated (crossed-out) tank spots. */
export interface HistoryCount {
  readonly marks: number;
  readonly vacated: number;
}

export const NOTHING: HistoryCount = { marks: 0, vacated: 0 };

/** How many of the oldest marks have fully faded, and so never need repainting. */
export function fadedCount({ marks, vacated }: State): HistoryCount {
  return {
    marks: Math.max(0, marks.length - FADING_MARKS),
    vacated: Math.max(0, vacated.length - FADING_MARKS),
  };
}

export function paintHistory(
  pen: Pen,
  { options, marks, vacated }: State,
  from: HistoryCount,
  to: HistoryCount,
): void {
  vacated.slice(from.vacated, to.vacated).forEach(({ seat, at: centre }, index) => {
    const alpha = 0.75 * strength(from.vacated + index, vacated.length);
    pencilLine(pen, rimOf(bodyAt(options, seat, centre)), { alpha, width: 0.35, shake: 0.12 });
    crossOut(pen, centre, 2.6, { alpha, width: 0.4 });
  });
  marks
    .slice(from.marks, to.marks)
    .forEach((mark, index) => paintMark(pen, mark, strength(from.marks + index, marks.length)));
}

/** Paints the marks and tanks, skipping the old marks that are already `painted`. */
export function paintBattle(pen: Pen, state: State, painted = NOTHING): void {
  const { options, marks, vacated, tanks, ruin } = state;
  paintHistory(pen, state, painted, { marks: Math.max(0, marks.length - 1), vacated: vacated.length });
  paintBunkers(pen, options, state.damage);
  for (const { seat, at: centre, alive } of tanks.toSorted((a, b) => Number(a.alive) - Number(b.alive))) {
    paintTank(pen, bodyAt(options, seat, centre), seat, alive);
    if (!alive) paintKill(pen, bodyAt(options, seat, centre));
  }
  const newest = marks.at(-1);
  if (newest) paintMark(pen, newest, 1);
  const fallen = ruin === null ? null : bunkerOf(options, ruin);
  if (fallen) paintKill(pen, fallen);
}

/** Writes each side's names in a top corner, with tally marks for the enemy tanks that have been lost. */
export function paintHeading(pen: Pen, state: State, names: readonly string[]): void {
  const baseline = 2 * RULE_SPACING - 1.5;
  for (const side of SIDES) {
    const [x, inward] = side === 0 ? [MARGIN_LINE + 4, 1] : [PAGE.width - 10, -1];
    const seats = seatsOn(state.options, side);
    const seat = at(seats, 0);
    const name = seats.flatMap((each) => names[each] ?? []).join(' + ');
    handwrite(
      pen,
      hasWon(state.outcome, seat) ? `${name} ${t('won', { count: seats.length })}` : name,
      { x, y: baseline },
      9 / Math.sqrt(seats.length),
      seatStyleOf(seat).dark,
      side === 0 ? 'left' : 'right',
    );
    const losses = state.tanks.filter((tank) => !tank.alive && areEnemies(state, seat, tank.seat)).length;
    for (let kill = 0; kill < losses; kill++) {
      const along = x + inward * (1 + kill * 1.8 + Math.floor(kill / 5) * 1.5);
      const ends =
        kill % 5 === 4
          ? [
              { x: along, y: 18.5 },
              { x: along - inward * 8.6, y: 22 },
            ]
          : [
              { x: along, y: 17.6 },
              { x: along - 0.3, y: 23 },
            ];
      pencilLine(pen, ends, { colour: GRAPHITE, width: 0.42, shake: 0.15 });
    }
  }
}
