// What shows a party's order on the table. `scale` is in CSS pixels per inch.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { reachOf, weaponOf } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { baseRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { advance, distance } from '@tabletop-tanks/shared/geometry/point';
import { RING } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { range } from 'es-toolkit';
import type { Graphics } from 'pixi.js';
import type { Tags } from '../../../board/stage';
import { tagArt } from '../art/tag';
import { footprintOf } from '../footprint';
import { drawBrackets, drawRoute, drawSights } from '../guides';
import type { OrderPlanner } from './planner';

export function drawOrder(ink: Graphics, planner: OrderPlanner, scale: number): void {
  const { state, tank, target } = planner;
  if (!tank) return;
  const [route, pixel] = [planner.route.value, 1 / scale];
  // The weapon's range from where the drive ends, as a dashed line that stops at the table's edge.
  const reach = baseRadius(tank.design) + reachOf(tank, weaponOf(tank, {}));
  for (const way of range(0, 360, 6)) {
    const dash = [way, way + 3].map((end) => advance(tank.pose, end, reach));
    if (dash.every((end) => distance(end, RING.centre) < (state.options.arena ?? 0))) ink.poly(dash, false);
  }
  ink.stroke({ color: '#ffb45e', width: 2 * pixel, alpha: 0.9 });
  if (route) drawRoute(ink, at(state.tanks, tank.seat), route, null, pixel);
  if (target === null) return;
  const victim = footprintOf(at(state.tanks, target), scale);
  drawSights(ink, tank, victim, pixel);
  drawBrackets(ink, victim, pixel);
}

/** Names the player whom the order aims at. */
export function showTarget(
  layer: Tags,
  planner: OrderPlanner,
  names: readonly string[],
  scale: number,
): void {
  const { state, tank, target } = planner;
  if (!tank || target === null) return layer.show([], []);
  const [name, { radius, ...centre }] = [at(names, target), footprintOf(at(state.tanks, target), scale)];
  const tanks = [tank, ...livingTanks(state).map((index) => at(state.tanks, index))];
  layer.show(
    [
      {
        key: `target ${target} ${name}`,
        piece: { ...centre, radius: 1.4 * radius },
        art: () => tagArt(name, target, null),
      },
    ],
    tanks.map((each) => footprintOf(each, scale)),
  );
}
