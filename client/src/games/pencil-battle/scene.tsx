import { computed, signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { mostExposed } from '@tabletop-tanks/shared/games/pencil-battle/bots/aim';
import { PAGE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { placementRefusal, suggestFormation } from '@tabletop-tanks/shared/games/pencil-battle/rules/placing';
import type { Pencil, Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { Container, Graphics, type Sprite } from 'pixi.js';
import * as z from 'zod';
import { Backdrop, badgeTag, drawFlag, Effects, SpriteKit, Tags } from '../../board/stage';
import { t as common } from '../../text';
import type { Scene, SceneContext } from '../common/game-view';
import { Formation, FormationForm, Orientation } from '../common/scene';
import { Animations } from './animations';
import { fadedCount, paintBattle, paintHeading } from './art/ink';
import { CachedPaper } from './art/page';
import { PAGE_BOX } from './art/paper';
import { pencilArt } from './art/pencil';
import { countdownOf, decidedBy } from './countdown';
import { drawCentre, drawFan, drawFormation, drawReadyTanks, leanPencil } from './guides';
import { createTool, gestureFor, gripOf, handleKey } from './input';
import { Magnifier } from './magnifier';
import { Panel } from './panel';
import { piecesOf } from './pieces';
import { FlickPlanner } from './planner';
import { describe, FlickForm, tankName } from './screen-reader';
import { t } from './text';

const PIXELS_PER_MM = 8;
const DESK_MARGIN = 5;
const FRAME = {
  x: -DESK_MARGIN,
  y: -DESK_MARGIN,
  width: PAGE.width + 2 * DESK_MARGIN,
  height: PAGE.height + 2 * DESK_MARGIN,
  maxZoom: 8,
  mayTurn: true,
};

/** The camera zooms in until a tank is about as wide as a fingertip. */
const FRAMING = { margin: 36, closest: 3 };

export function createScene(context: SceneContext<Types>): Scene<Types> {
  const { stage, state } = context;
  const { options } = state.value;
  const planner = new FlickPlanner(context);
  const formation = new Formation<Point>(context, {
    schema: z.object({ x: z.number(), y: z.number() }),
    suggest: (seat) => suggestFormation(options, seat) ?? [],
    refusal: (seat, points, index) =>
      placementRefusal(options, seat, at(points, index), points.toSpliced(index, 1)),
  });

  const kit = new SpriteKit(stage, 10);
  const makePencil = (pencil: Pencil): Sprite =>
    kit.sprite(pencil, pencilArt(pencil).box, pencilArt(pencil).paint);
  const shadow = new Graphics()
    .roundRect(-0.4, 0, PAGE.width + 1.6, PAGE.height + 1.4, 1)
    .fill({ color: '#000', alpha: 0.25 });
  const page = new Backdrop(stage, PAGE_BOX, PIXELS_PER_MM);
  const guides = new Graphics();
  const tags = new Tags(stage);
  const hand = new Container();
  const effects = new Effects(context.animator.tween);
  const animations = new Animations(effects, makePencil);
  stage.present(
    FRAME,
    [
      shadow,
      page.sprite,
      ...(context.flag ? [drawFlag(context.flag, 10)] : []),
      guides,
      tags.layer,
      hand,
      effects.layer,
    ],
    createTool(planner, formation, stage),
  );
  stage.onKey((event) => handleKey(planner, event));

  const orientation = new Orientation(PAGE, stage.isTurned);
  /** The line being animated, which the camera keeps in view. */
  const stroke = signal<readonly Point[]>([]);
  stage.follow(context.animator.tween, () => {
    const points = [...piecesOf(state.value), ...stroke.value, ...(state.value.marks.at(-1)?.line ?? [])];
    return state.value.phase === 'placing' ? null : { points, ...FRAMING };
  });

  const exposed = computed(() =>
    context.hasAids && planner.tanks.value.length > 0 ? mostExposed(state.value) : null,
  );
  stage.draw(() => {
    const piece =
      exposed.value === null ? null : { ...planner.positionOf(exposed.value), radius: TANK_WIDTH };
    tags.show(
      piece ? [badgeTag(piece, { tone: 'danger', lines: [common('in-danger')] })] : [],
      piecesOf(state.value),
    );
  });

  const paper = new CachedPaper(PIXELS_PER_MM);
  const drawn = (): unknown => {
    const { marks, tanks, ruin, damage, outcome } = state.value;
    return [marks.length, tanks, ruin, damage, outcome, context.names.value];
  };
  page.paintOnChange(drawn, (pen) => {
    paper.paint(pen, state.value);
    paintHeading(pen, state.value, context.names.value);
    paintBattle(pen, state.value, fadedCount(state.value));
  });

  stage.draw(() => {
    const { tank, aim, action } = planner;
    drawFormation(guides.clear(), formation, state.value);
    if (countdownOf(state.value, context.names.value) && decidedBy(state.value) === 'centre')
      drawCentre(guides);
    drawReadyTanks(guides, planner, gripOf(planner, stage), 1 / stage.projection.value.scale);
    for (const old of hand.removeChildren()) old.destroy();
    if (tank === null || !aim) return;
    const pencil = at(state.value.pencils, state.value.active);
    const sprite = hand.addChild(makePencil(pencil));
    drawFan(guides, planner.positionOf(tank), aim, pencil, action === 'move');
    leanPencil(sprite, sprite.scale.y, planner.positionOf(tank), aim);
  });

  return {
    async animate(event, before) {
      if (event.type === 'flicked') stroke.value = event.line;
      await animations.play(event, before);
    },
    plan: computed(() => [formation.pieces.value, planner.action, planner.tank, planner.aim]),
    aim: computed(() => planner.sharedAim),
    mirror: (aim) => planner.mirror(aim),
    gesture: () => gestureFor(planner, stage),
    describe: () => [
      ...describe(state.value, context.names.value, orientation),
      ...(exposed.value === null ? [] : [t('danger-words', { name: tankName(state.value, exposed.value) })]),
    ],
    propose: (intent) => (intent.type === 'place' ? formation.setAside(true) : planner.propose(intent)),
    form: () =>
      formation.seat.value === null ? (
        <FlickForm planner={planner} orientation={orientation} flag={context.flag} />
      ) : (
        <FormationForm formation={formation} orientation={orientation} />
      ),
    describePlan: () => (planner.tank === null ? '' : tankName(state.value, planner.tank)),
    panel: () => <Panel {...{ context, planner, formation, orientation }} />,
    overlay: () => <Magnifier stage={stage} state={state.value} />,
  };
}
