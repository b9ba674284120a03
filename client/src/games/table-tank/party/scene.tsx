import { computed } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { hasCrate } from '@tabletop-tanks/shared/games/table-tank/rules/crates';
import { cellKey, cellsAlong } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf, tanksOnBoard } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { groupBy, uniqBy } from 'es-toolkit';
import { Graphics } from 'pixi.js';
import { seatStyleOf } from '../../../board/art/seat-style';
import { Tags } from '../../../board/stage';
import type { Scene, SceneContext } from '../../common/game-view';
import { Animations } from '../animations';
import { createTool, gestureFor, handleKey } from '../input';
import { discOf, frameOf } from '../layout';
import { drawLastDrive, drawSeatDots, drawShotLane, drawStops, drawTrail } from '../marks';
import { describe, describePlan } from '../screen-reader';
import { tagOf } from '../tank-tag';
import { Toys } from '../toys';
import { OrdersForm, PartyDetails, PartyPanel } from './panel';
import { PartyPlanner } from './planner';
import { RoundAnimations } from './round-animations';

/** A party's board is small enough to be shown whole. There is no passive fire, so no lanes or risks are drawn. */
export function createPartyScene(context: SceneContext<Types>): Scene<Types> {
  const { stage, state, names } = context;
  const planner = new PartyPlanner(context);
  const toys = new Toys(context, planner);
  const round = new RoundAnimations(toys, new Animations(toys));
  const [floor, over, tags] = [new Graphics(), new Graphics(), new Tags(stage)];
  toys.world.present(
    frameOf(state.value.board),
    { ground: [...toys.ground, round.lanes, floor], over: [over, tags.layer] },
    createTool(planner, toys),
  );
  stage.onKey((event) => handleKey(planner, event));
  stage.draw(() => drawOrder(planner, floor.clear(), over.clear()));
  stage.draw(() => {
    const { inspected } = planner;
    const tanks = tanksOnBoard(state.value).map(({ cell }) => discOf(cell));
    tags.show(inspected ? [tagOf(inspected, names.value)] : [], tanks);
  });

  return {
    // Outside its rounds, a party has only departures and endings, which are not staged.
    animate: () => Promise.resolve(),
    round,
    propose: (intent) => planner.setChoices(intent),
    plan: computed(() => planner.route),
    aim: computed(() => planner.legalPlan && { intents: [planner.legalPlan.intent] }),
    mirror: () => undefined,
    gesture: () => gestureFor(planner),
    describe: () => describe(state.value, names.value),
    form: () => <OrdersForm planner={planner} names={names.value} />,
    describePlan: () => describePlan(planner),
    panel: () => <PartyPanel planner={planner} names={names.value} />,
    details: () => (state.value.outcome ? null : <PartyDetails roll={state.value.roll} />),
  };
}

function drawOrder(planner: PartyPlanner, floor: Graphics, over: Graphics): void {
  const { state, legalPlan: plan, order, inspected } = planner;
  const stops = Object.values(groupBy(planner.destinations.value, ({ cell }) => cellKey(cell))).map(
    (group) => ({
      cell: at(group, 0).cell,
      arrivals: group.map(({ facing }) => ({ facing, prospect: 'safe' as const })),
      risk: 0,
      isIce: false,
      hasCrate: hasCrate(state, at(group, 0).cell),
    }),
  );
  drawStops(floor, over, stops, planner);
  const side = seatStyleOf(state.active);
  // An order that is in stands until another is confirmed.
  if (order && !planner.isOrdered)
    drawLastDrive(floor, cellsAlong(tankOf(state, state.active).cell, order.route), side);
  const lane = plan ? planner.laneFrom(plan.tank) : [];
  if (plan) drawShotLane(floor, over, plan.tank.cell, lane, side);
  drawTrail(floor, over, planner.trail.value);
  const seat = inspected?.seat ?? null;
  if (seat === null) for (const cell of lane) drawSeatDots(over, cell, planner.enemiesOn([cell]));
  else for (const cell of uniqBy(planner.stopsOf(seat), cellKey)) drawSeatDots(over, cell, [seat]);
}
