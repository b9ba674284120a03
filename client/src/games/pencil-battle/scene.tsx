import { computed, untracked } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies } from '@tabletop-tanks/shared/engine/seats';
import { mostExposed } from '@tabletop-tanks/shared/games/pencil-battle/bots/aim';
import { PAGE, PAGE_CENTRE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { placementRefusal, suggestFormation } from '@tabletop-tanks/shared/games/pencil-battle/rules/placing';
import type { Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { advance, bearing, type Point } from '@tabletop-tanks/shared/geometry/point';
import { isEqual } from 'es-toolkit';
import { Graphics } from 'pixi.js';
import * as z from 'zod';
import { badgeTag, Tags } from '../../board/stage';
import { goalFlag, World, type PieceSet } from '../../board/world';
import { t as common } from '../../text';
import type { Scene, SceneContext } from '../common/game-view';
import {
  Formation,
  FormationForm,
  LineUp,
  Orientation,
  partyBadge,
  pennantOf,
  withLineUp,
} from '../common/scene';
import { Animations } from './animations';
import { bunkersOf, headingOfTank, restingAim, tankDrawing, wrecksOf } from './art/forces';
import { HULL } from './art/tanks';
import { countdownOf, decidedBy } from './countdown';
import {
  drawCentre,
  drawCrowdedTurrets,
  drawFan,
  drawFormation,
  drawGrip,
  drawLastShot,
  drawReadyTanks,
} from './guides';
import { aimingPose, Hand } from './hand';
import { createTool, gestureFor, gripOf, handleKey } from './input';
import { Magnifier } from './magnifier';
import { nextFlick } from './next-flick';
import { markOf, Notebook } from './notebook';
import { Details, Panel } from './panel';
import { bunkerId, likelyTank, piecesOf, type PieceId } from './pieces';
import { FlickPlanner, type Aim } from './planner';
import { RoundAnimations } from './round-animations';
import { describe, FlickForm, tankName } from './screen-reader';
import { t } from './text';

const FLAG_HEIGHT = 24;
/** About the radius of a tank with its hull. */
const TANK_RADIUS = 10;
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
  const { stage, state, flag } = context;
  const { options } = state.value;
  const lineUp = new LineUp(context);
  const planner = new FlickPlanner(context, lineUp);
  const formation = new Formation<Point>(context, {
    schema: z.object({ x: z.number(), y: z.number() }),
    suggest: (seat) => suggestFormation(options, seat) ?? [],
    refusal: (seat, points, index) =>
      placementRefusal(options, seat, at(points, index), points.toSpliced(index, 1)),
  });

  const world = new World(context);
  const notebook = new Notebook(world, options);
  const hand = new Hand(world);
  const animations = new Animations(world, hand, (id) => pieces.get(id));
  const round = new RoundAnimations(world, (id) => pieces.get(id));
  const wrecks = world.marks();
  const [guides, overlay, tags] = [new Graphics(), new Graphics(), new Tags(stage)];
  world.present(
    FRAME,
    {
      ground: [...notebook.layers, wrecks.layer, ...animations.layers, ...round.layers, guides],
      over: [overlay, animations.spotlight.sprite, tags.layer],
    },
    createTool(planner, formation, stage),
  );
  notebook.show(state, context.names);
  stage.onKey((event) => lineUp.handleKey(event, () => handleKey(planner, event)));
  const orientation = new Orientation(PAGE, stage.isTurned);

  const plannedAim = (tank: number): Omit<Aim, 'by'> | null =>
    (tank === planner.tank ? planner.aim : null) ?? (tank === planner.order?.tank ? planner.order : null);
  const aimOf = (tank: number): number => {
    const flicks = animations.isPlaying.value ? [animations.flick.value] : round.flicks.value;
    const flick = flicks.find((each) => each?.tank === tank);
    if (flick) return bearing(at(flick.line, 0), at(flick.line, 1));
    return plannedAim(tank)?.direction ?? restingAim(state.value, tank);
  };
  /** The state for the seat whose flick it is, leaving aside one that is only lined up. */
  const acting = computed(() => (lineUp.isOn ? state.value : planner.state));
  const isShooting = computed(() =>
    animations.isPlaying.value
      ? animations.flick.value?.action === 'shoot'
      : planner.aim !== null && planner.action === 'shoot' && !lineUp.isOn,
  );
  const pieces: PieceSet<PieceId> = world.pieceSet<PieceId>(function* () {
    const turn = stage.isTurned.value ? -90 : 0;
    for (const { x, y, side, drawing } of bunkersOf(state.value))
      yield [bunkerId(side), { x, y, body: null, base: drawing }];
    for (const [tank, { seat, at: place, alive }] of state.value.tanks.entries())
      if (alive)
        yield [
          tank,
          {
            ...place,
            body: null,
            pennant: pennantOf(context, seat, 2 * HULL.length),
            base: tankDrawing(
              options,
              seat,
              turn,
              {
                facing: headingOfTank(state.value, tank),
                aim: aimOf(tank),
              },
              isShooting.value && areEnemies(state.value, acting.value.active, seat),
            ),
            badge: partyBadge(context, seat, TANK_RADIUS),
          },
        ];
  });
  world.pieceSet(function* () {
    const seat = formation.seat.value;
    if (seat === null || animations.isPlaying.value) return;
    const base = tankDrawing(options, seat, stage.isTurned.value ? -90 : 0);
    for (const [index, { x, y }] of formation.pieces.value.entries())
      yield [index, { x, y, body: null, base }];
  });
  world.pieceSet(() => (flag ? [['flag', goalFlag(flag, FLAG_HEIGHT, stage.isTurned.value)]] : []));

  /** What the camera keeps in view, and labels keep clear of. */
  const subjects = computed(() => [...piecesOf(state.value), ...(flag ? [flag] : [])]);
  stage.follow(context.animator.tween, () => {
    const lines = [animations.flick.value, state.value.marks.at(-1)].flatMap((mark) => mark?.line ?? []);
    const points = [...subjects.value, ...lines];
    if (options.arena) return { points: [PAGE_CENTRE], ...FRAMING, margin: options.arena + DESK_MARGIN };
    return state.value.phase === 'placing' ? null : { points, ...FRAMING };
  });

  const exposed = computed(() =>
    context.hasAids && planner.tanks.value.length > 0 && !lineUp.isOn && !options.party
      ? mostExposed(state.value)
      : null,
  );
  const isAiming = computed(() => planner.aim !== null);
  stage.draw(() => {
    const tank = isAiming.value || animations.isPlaying.value ? null : exposed.value;
    const piece = tank === null ? null : { ...planner.positionOf(tank), radius: 1.7 * TANK_WIDTH };
    const pencil =
      piece && tank !== null && tank === planner.tank
        ? [14, 26].map((back) => ({
            ...advance(piece, restingAim(state.value, tank), -back),
            radius: TANK_WIDTH,
          }))
        : [];
    tags.show(piece ? [badgeTag(piece, { tone: 'danger', lines: [common('in-danger')] })] : [], [
      ...subjects.value,
      ...pencil,
    ]);
  });

  stage.draw(() => {
    const pixel = 1 / stage.projection.value.scale;
    guides.clear();
    overlay.clear();
    if (!options.party) drawLastShot(overlay, state.value);
    if (countdownOf(state.value, context.names.value) && decidedBy(state.value) === 'centre')
      drawCentre(guides);
    if (animations.isPlaying.value && !lineUp.isOn) return;
    drawFormation(guides, formation, state.value);
    drawCrowdedTurrets(overlay, state.value);
    drawReadyTanks(guides, planner, pixel);
    drawFan(guides, overlay, planner, pixel);
    const handle = gripOf(planner, stage);
    if (handle) drawGrip(overlay, planner, handle, pixel);
  });

  // Between events, the pencil stands on the tank that is to flick, and leans the way to pull it.
  stage.draw(() => {
    if (animations.isPlaying.value) return;
    const { phase, outcome, active: seat, pencils, party } = acting.value;
    const next = (lineUp.isOn ? null : planner.tank) ?? (party ? undefined : likelyTank(state.value));
    const tank = phase === 'placing' || outcome ? undefined : next;
    if (tank === undefined) return hand.putAway();
    const aim = plannedAim(tank) ?? { direction: restingAim(state.value, tank), power: 0.4 };
    const pose = aimingPose(planner.positionOf(tank), aim);
    untracked(() => hand.hold({ seat, pencil: at(pencils, seat) }, pose));
  });

  // A party's tanks come back at once, so their wrecks stay for a round.
  stage.draw(() => {
    const past = context.past.value;
    const lastRound = past.slice(past.findLastIndex(({ event }) => event.type === 'scored') + 1);
    const lost = lastRound.find(({ event }) => event.type === 'revived')?.before;
    wrecks.show(
      lost ? wrecksOf(lost).map((wreck) => ({ ...markOf(wreck, stage.isTurned.value), alpha: 0.45 })) : [],
    );
  });

  const lastMark = computed(() => {
    const mark = options.party ? undefined : state.value.marks.at(-1);
    return mark && isEqual(mark.line, animations.flick.value?.line)
      ? { ...mark, calls: animations.calls.value }
      : mark;
  });

  const scene: Scene<Types> = {
    animate: (event, before, _after, later) => animations.play(event, before, later),
    round,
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
        <FlickForm planner={planner} orientation={orientation} flag={flag} names={context.names.value} />
      ) : (
        <FormationForm formation={formation} orientation={orientation} />
      ),
    describePlan: () => (planner.tank === null ? '' : tankName(state.value, planner.tank)),
    panel: () => (
      <Panel {...{ context, planner, formation, orientation }} isFlying={animations.isPlaying.value} />
    ),
    details: () => <Details context={context} />,
    notices: () => [countdownOf(state.value, context.names.value) ?? []].flat(),
    overlay: () => (
      <Magnifier
        stage={stage}
        state={state.value}
        mark={lastMark.value}
        isPlaying={animations.isPlaying.value}
        clearOf={subjects.value}
      />
    ),
  };
  return withLineUp(scene, lineUp, nextFlick(planner, orientation));
}
