import { batch, computed, signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies } from '@tabletop-tanks/shared/engine/seats';
import { withPlayer } from '@tabletop-tanks/shared/games/table-tank/rules/apply';
import type { Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State, Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf, tanksOnBoard } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { Graphics } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import { badgeTag, Tags, type Tag } from '../../board/stage';
import type { Scene, SceneContext } from '../common/game-view';
import { LineUp, withLineUp } from '../common/scene';
import { Aids } from './aids';
import { Animations } from './animations';
import { cellsToFrame } from './framing';
import { createTool, gestureFor, handleGoalKey, handleKey, withGoals } from './input';
import { CELL, centreOf, discOf, frameOf } from './layout';
import {
  drawGoal,
  drawHalo,
  drawLane,
  drawLastDrive,
  drawOutcome,
  drawSights,
  drawStops,
  drawTrail,
  drawTrayLight,
} from './marks';
import { lastDriveIn } from './memory';
import { NextGoal } from './next-goal';
import { nextGoalView } from './next-goal-view';
import { Details, noticesOf, Panel } from './panel';
import { Planner } from './planner';
import { tagOf } from './tank-tag';
import { describe, describePlan, DestinationsForm } from './screen-reader';
import { t } from './text';
import { Toys } from './toys';

/** The camera zooms in until a cell is about as wide as a fingertip. */
const FRAMING = { margin: CELL, closest: 40 / CELL };

export function createScene(context: SceneContext<Types>): Scene<Types> {
  const { stage, state, names } = context;
  const lineUp = new LineUp(context);
  const planner = new Planner({ ...context, submit: lineUp.guard(context.submit) });
  const next = new NextGoal(planner, lineUp);
  const aids = new Aids(planner, context.hasAids ?? false);
  const toys = new Toys(context, planner);
  const animations = new Animations(toys);
  const [edge, lanes, halo] = [new Graphics(), new Graphics(), new Graphics()];
  const [lastDrive, guides, over] = [new Graphics(), new Graphics(), new Graphics()];
  const [goal, tags] = [new Graphics(), new Tags(stage)];
  /** True while an event is being staged. */
  const isActing = signal(false);
  toys.world.present(
    frameOf(state.value.board),
    {
      ground: [...toys.ground, edge, lanes, lastDrive, guides, halo],
      over: [over, goal, toys.spotlight.sprite, tags.layer],
    },
    withGoals(createTool(planner, toys), next, toys, () => isActing.value),
  );
  stage.onKey((event) =>
    lineUp.handleKey(event, () => (lineUp.isOn ? handleGoalKey(next, event) : handleKey(planner, event))),
  );
  // A big screen has room for the whole board, with its bases and NPCs.
  stage.follow(context.animator.tween, () =>
    stage.leastText.value > 0
      ? null
      : {
          points: cellsToFrame(state.value, toys.screen.value, context.flag).map(centreOf),
          ...FRAMING,
        },
  );

  stage.draw(() => {
    const { board, active, outcome } = state.value;
    edge.clear();
    if (!outcome) drawTrayLight(edge, board, seatStyleOf(active));
  });
  stage.draw(() => drawLanes(lanes.clear(), state.value));
  stage.draw(() => (lanes.alpha = isActing.value ? 0.45 : 1));
  stage.draw(() => {
    const { players, active, outcome } = state.value;
    const { cell } = at(players, active);
    halo.clear();
    if (!cell || outcome || isActing.value || planner.route.length > 0) return;
    halo.position.copyFrom(centreOf(cell));
    drawHalo(halo, seatStyleOf(active));
  });
  stage.draw(() => {
    const drive = isActing.value || planner.route.length > 0 ? null : lastDriveIn(context.past.value);
    lastDrive.clear();
    if (drive) drawLastDrive(lastDrive, drive.trail, seatStyleOf(drive.seat));
  });
  toys.world.ambient((seconds) => halo.scale.set(1 + 0.05 * Math.sin(seconds * 3.5)));
  stage.draw(() => {
    const [{ start, cell }, seat] = [next, lineUp.seat.value];
    goal.clear();
    if (seat !== null && start && cell) drawGoal(goal, start, cell, seatStyleOf(seat));
  });
  stage.draw(() => drawPlan(planner, aids, guides.clear(), over.clear()));
  stage.draw(() => {
    const cells = [
      ...tanksOnBoard(state.value).map(({ cell }) => cell),
      ...(planner.head ? [planner.head] : []),
    ];
    const stops = aids.stops.value.map(({ cell }) => discOf(cell));
    tags.show(isActing.value ? [] : labelsOf(planner, aids, names.value), cells.map(discOf), stops);
  });

  const scene: Scene<Types> = {
    async animate(event, before, after, later) {
      isActing.value = true;
      try {
        await animations.play(event, before, after, later);
      } finally {
        batch(() => {
          isActing.value = false;
          toys.landed.value = toys.inUse.value = null;
        });
      }
    },
    propose: (intent) => planner.setChoices(intent),
    plan: computed(() => [planner.route, planner.legalPlan?.intent]),
    aim: computed(() => planner.sharedAim),
    mirror: (aim) => planner.mirror(aim),
    gesture: () => gestureFor(planner),
    describe: () => describe(state.value, names.value),
    form: () => <DestinationsForm planner={planner} aids={aids} flag={context.flag} />,
    describePlan: () => describePlan(planner),
    panel: () => <Panel planner={planner} aids={aids} lineUp={lineUp} names={names.value} />,
    details: () => <Details planner={planner} aids={aids} />,
    notices: () => noticesOf(state.value),
  };
  return withLineUp(scene, lineUp, nextGoalView(next, context));
}

function drawLanes(ink: Graphics, state: State): void {
  if (state.outcome) return;
  // The active tank is about to move, so leave it out: it has no line of fire and blocks no other.
  const vacated = withPlayer(state, state.active, { cell: null });
  for (const tank of tanksOnBoard(vacated))
    drawLane(ink, vacated, tank, tank.seat === null || areEnemies(state, state.active, tank.seat));
}

function drawPlan(planner: Planner, aids: Aids, floor: Graphics, over: Graphics): void {
  const { state, legalPlan: plan } = planner;
  drawStops(floor, over, aids.stops.value, planner);
  if (plan && !plan.death && !plan.isBlind && plan.mayTurn)
    drawLane(floor, plan.after, tankOf(plan.after, state.active), false);
  drawTrail(floor, over, planner.trail.value);
  if (plan) drawOutcome(over, plan);
  else for (const seat of aids.inReach.value) drawSights(over, tankOf(state, seat).cell);
}

/** At most two labels: one for a risky stop or a tank within reach, and one for a tank that was tapped. */
function labelsOf(planner: Planner, aids: Aids, names: readonly string[]): Tag[] {
  const { state, legalPlan: plan, inspected } = planner;
  const [risk, [prey]] = [aids.ofPlan, aids.inReach.value];
  const tags: Tag[] = [];
  const add = (cell: Cell, tone: 'target' | 'danger', ...lines: string[]): number =>
    tags.push(badgeTag(discOf(cell), { tone, lines }));
  if (plan && risk) add(plan.tank.cell, 'danger', t('plan-risk', { risk }));
  if (!plan && prey !== undefined) add(tankOf(state, prey).cell, 'target', t('in-sights'));
  if (inspected) tags.push(tagOf(inspected, names));
  return tags;
}
