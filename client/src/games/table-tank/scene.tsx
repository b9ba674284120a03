import { computed, signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies } from '@tabletop-tanks/shared/engine/seats';
import { withPlayer } from '@tabletop-tanks/shared/games/table-tank/rules/apply';
import type { State, Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf, tanksOnBoard } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { Container, Graphics } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import { Backdrop, badgeTag, drawFlag, Effects, SpriteKit, Tags } from '../../board/stage';
import type { Scene, SceneContext } from '../common/game-view';
import { Aids, showRisks } from './aids';
import { Animations } from './animations';
import { paintBoard } from './art/board';
import { createTool, gestureFor, handleKey } from './input';
import { boardBox, CELL, centreOf, discOf } from './layout';
import { drawDestinations, drawLane, drawOutcome, drawTrail, drawTurnMarker } from './marks';
import { Panel } from './panel';
import { Pieces } from './pieces';
import { Planner } from './planner';
import { describe, describePlan, DestinationsForm } from './screen-reader';
import { t } from './text';

const BOARD_PIXELS = 2048;
const LARGEST_CELL_ZOOM = 160;
/** The camera zooms in until a cell is about as wide as a fingertip. */
const FRAMING = { margin: CELL, closest: 40 / CELL };

export function createScene(context: SceneContext<Types>): Scene<Types> {
  const { stage, state } = context;
  const box = boardBox(state.value.board);
  const longSide = Math.max(box.width, box.height);
  const backdrop = new Backdrop(stage, box, Math.min(4, BOARD_PIXELS / longSide));
  const kit = new SpriteKit(stage, 4);
  const [floor, guides, overlay] = [new Graphics(), new Graphics(), new Graphics()];
  const [pieces, ghost] = [new Pieces(kit), new Pieces(kit)];
  const effects = new Effects(context.animator.tween);
  const animations = new Animations(effects, pieces, kit);
  const planner = new Planner(context);
  const aids = new Aids(planner, context.hasAids ?? false);
  const [risks, tags] = [new Container(), new Tags(stage)];
  const isDriving = signal(false);
  const flags = context.flag
    ? [drawFlag({ ...centreOf(context.flag), radius: CELL * 0.36 }, CELL * 0.45)]
    : [];
  const layers = [
    backdrop.sprite,
    floor,
    guides,
    risks,
    ...flags,
    pieces.layer,
    ghost.layer,
    overlay,
    tags.layer,
    effects.layer,
  ];
  stage.present(
    { ...box, maxZoom: Math.max(1.5, longSide / LARGEST_CELL_ZOOM / 2) },
    layers,
    createTool(planner),
  );
  stage.onKey((event) => handleKey(planner, event));

  stage.follow(context.animator.tween, () => {
    const { players, headquarters = [], active, steps, outcome } = state.value;
    const mover = at(players, active).cell;
    const corners =
      mover && !outcome ? [-steps, steps].map((far) => ({ x: mover.x + far, y: mover.y + far })) : [];
    return {
      points: [...[...players, ...headquarters].flatMap(({ cell }) => cell ?? []), ...corners].map(centreOf),
      ...FRAMING,
    };
  });

  stage.draw(() => showRisks(risks, kit, aids, state.value));
  stage.draw(() => {
    const badge = { tone: 'target', lines: [t('in-sights')] } as const;
    const pieces = [...planner.destinations.value, ...tanksOnBoard(state.value)].map(({ cell }) =>
      discOf(cell),
    );
    tags.show(
      aids.inReach.value.map((seat) => badgeTag(discOf(tankOf(state.value, seat).cell), badge)),
      pieces,
    );
  });
  backdrop.paintOnChange(
    () => [state.value.board, state.value.headquarters],
    (pen) => {
      const { board, bases, headquarters } = state.peek();
      paintBoard(pen, board, bases, headquarters, { isFarAway: stage.leastText.peek() > 20 });
    },
  );
  stage.draw(() => pieces.show(tanksOnBoard(state.value)));
  stage.draw(() => drawFloor(floor.clear(), state.value, isDriving.value));
  stage.draw(() => drawPlan(planner, { guides: guides.clear(), overlay: overlay.clear(), ghost, pieces }));

  return {
    async animate(event, before, after) {
      isDriving.value = event.type === 'drove';
      await animations.play(event, before, after);
      isDriving.value = false;
    },
    propose: (intent) => planner.setChoices(intent),
    plan: computed(() => [planner.route, planner.legalPlan?.intent]),
    aim: computed(() => planner.sharedAim),
    mirror: (aim) => planner.mirror(aim),
    gesture: () => gestureFor(planner),
    describe: () => describe(state.value, context.names.value),
    form: () => <DestinationsForm planner={planner} aids={aids} flag={context.flag} />,
    describePlan: () => describePlan(planner),
    panel: () => <Panel planner={planner} aids={aids} names={context.names.value} />,
  };
}

function drawFloor(ink: Graphics, state: State, isDriving: boolean): void {
  if (state.outcome) return;
  // The active tank is about to move, so leave it out: it has no line of fire and blocks no other.
  const vacated = withPlayer(state, state.active, { cell: null });
  for (const tank of tanksOnBoard(vacated))
    drawLane(ink, vacated, tank, tank.seat === null || areEnemies(state, state.active, tank.seat));
  if (!isDriving && at(state.players, state.active).cell) drawTurnMarker(ink, tankOf(state, state.active));
}

function drawPlan(
  planner: Planner,
  { guides, overlay, ghost, pieces }: { guides: Graphics; overlay: Graphics; ghost: Pieces; pieces: Pieces },
): void {
  const { state, head, facing, legalPlan: plan } = planner;
  const { cell: start } = at(state.players, state.active);
  const moved = head && facing ? { ...tankOf(state, state.active), cell: head, facing } : null;
  ghost.show(moved ? [moved] : []);
  if (start) pieces.adjust(start, (sprite) => (sprite.alpha = moved ? 0.35 : 1));

  drawDestinations(guides, state, planner.destinations.value, plan !== null);
  if (plan && !plan.death) drawLane(guides, plan.after, tankOf(plan.after, state.active));
  drawTrail(guides, planner.trail.value, seatStyleOf(state.active).colour);
  if (plan) drawOutcome(overlay, plan);
}
