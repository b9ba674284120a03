import { computed, signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { TABLE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { placementRefusal, suggestFormation } from '@tabletop-tanks/shared/games/tank-wars/rules/placing';
import type { Pose, State, Tank, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { Graphics } from 'pixi.js';
import * as z from 'zod';
import { Backdrop, drawFlag, Effects, SpriteKit, Tags } from '../../board/stage';
import type { Scene, SceneContext } from '../common/game-view';
import { Formation, FormationForm, Orientation } from '../common/scene';
import { Aids } from './aids';
import { Animations } from './animations';
import { paintZone, TABLE_BOX, tableArt } from './art/table';
import { createTool, gestureFor, handleKey, handleOf } from './input';
import { watchLostTurns } from './lost-turn';
import {
  drawConditions,
  drawDanger,
  drawFields,
  drawHolders,
  drawOrders,
  drawReach,
  drawReady,
  drawZone,
} from './marks';
import { Models } from './models';
import { Orders } from './orders';
import { Panel } from './panel';
import { describe, describePlan, OrderForm } from './screen-reader';
import { showTags } from './tags';
import { Tray } from './tray';

const PIXELS_PER_INCH = 40;
const ZONE_PIXELS_PER_INCH = 14;
const MODEL_PIXELS_PER_INCH = 96;
/** The camera zooms in until every tank is drawn at its true size. */
const FRAMING = { margin: 6, closest: 19.1 };

export function createScene(context: SceneContext<Types>): Scene<Types> {
  const { stage, state } = context;
  const orders = new Orders(context);
  const formation = new Formation<Pose>(context, {
    schema: z.object({ x: z.number(), y: z.number(), heading: z.number() }),
    suggest: (seat) => suggestFormation(state.peek(), seat),
    refusal: (seat, poses, index) => placementRefusal(state.peek(), seat, poses, index),
  });
  /** The tanks to draw, including the player's own at their unconfirmed starting points. */
  const tanks = computed((): readonly Tank[] => {
    const poses = [...formation.pieces.value];
    return state.value.tanks.map((tank) =>
      tank.seat === formation.seat.value
        ? { ...tank, status: 'alive', pose: poses.shift() ?? tank.pose }
        : tank,
    );
  });
  /** The dice being animated. They must show before the event is applied to the state on screen. */
  const rolling = signal<State['tray'] | null>(null);
  /** Where the moving tank will stop, which the camera keeps in view. */
  const destination = signal<Pose | null>(null);
  stage.onClear(state.subscribe(() => (rolling.value = destination.value = null)));

  const aids = new Aids(orders, context.hasAids ?? false);
  const orientation = new Orientation(TABLE, stage.isTurned);
  const [table, zone] = [
    new Backdrop(stage, TABLE_BOX, PIXELS_PER_INCH),
    new Backdrop(stage, TABLE_BOX, ZONE_PIXELS_PER_INCH),
  ];
  // Pixi rebuilds a whole Graphics object on any change, so drawings that a drag does not affect get their own.
  const [reach, floor, rings] = [new Graphics(), new Graphics(), new Graphics()];
  const [guides, warnings, air] = [new Graphics(), new Graphics(), new Graphics()];
  const kit = new SpriteKit(stage, MODEL_PIXELS_PER_INCH);
  const [models, ghost, tags] = [new Models(kit), new Models(kit), new Tags(stage)];
  const effects = new Effects(context.animator.tween);
  const animations = new Animations(stage, effects, models, tags, new SpriteKit(stage, 3));
  const flags = context.flag ? [drawFlag(context.flag, 1.8)] : [];
  stage.present(
    { ...TABLE_BOX, maxZoom: 6, mayTurn: true },
    [
      table.sprite,
      zone.sprite,
      reach,
      ...flags,
      floor,
      warnings,
      rings,
      guides,
      tags.layer,
      models.layer,
      ghost.layer,
      air,
      effects.layer,
    ],
    createTool(orders, aids, formation, stage, tags),
  );
  stage.onKey((event) => handleKey(orders, event));
  table.paint(tableArt(state.value.options.map, objectivesOf(state.value.options)).paint);
  ghost.layer.alpha = 0.7;
  zone.sprite.alpha = 0.38;

  stage.follow(context.animator.tween, () => {
    const points = livingTanks(state.value).map((tank) => at(state.value.tanks, tank).pose);
    const objectives = objectivesOf(state.value.options).map(({ centre }) => centre);
    return state.value.phase === 'placing'
      ? null
      : { points: [...points, ...objectives, ...(destination.value ? [destination.value] : [])], ...FRAMING };
  });

  const scale = computed(() => stage.projection.value.scale);
  const pixel = computed(() => 1 / scale.value);
  stage.draw(() => models.show(tanks.value, scale.value));
  stage.draw(() => showTags(tags, tanks.value, orders, aids, scale.value));
  stage.draw(() => {
    zone.sprite.visible = aids.zone.value.length > 0;
    if (zone.sprite.visible) zone.paint((pen) => paintZone(pen, aids.zone.value));
  });
  stage.draw(() => drawReach(reach.clear(), orders.reach.value));
  stage.draw(() => {
    const placed = tanks.value.filter(({ seat }) => seat === formation.seat.value);
    drawHolders(floor.clear(), orders.preview.value, pixel.value);
    drawFields(floor, orders.preview.value, pixel.value);
    drawZone(floor, formation, placed, state.value, pixel.value);
  });
  stage.draw(() => drawConditions(air.clear(), state.value, pixel.value));
  stage.draw(() => drawReady(rings.clear(), orders, pixel.value));
  stage.draw(() => {
    const danger = aids.ahead.value ?? aids.worst.value;
    const enemies = aids.ahead.value?.threats.map(({ enemy }) => enemy) ?? [];
    warnings.clear();
    if (danger?.threats.length) drawDanger(warnings, orders.preview.value, danger.tank, enemies, pixel.value);
  });
  stage.draw(() => drawOrders(guides.clear(), orders, handleOf(orders, pixel.value), pixel.value));
  const driven = computed(() => (orders.plan.value.route ? orders.selected.value : null));
  // Build the preview tank once per planned move. Dragging then only repositions it.
  stage.draw(() =>
    ghost.show(driven.value === null ? [] : [at(orders.preview.peek().tanks, driven.value)], scale.value),
  );
  stage.draw(() => {
    const { route } = orders.plan.value;
    if (route) ghost.place(0, route.end);
  });

  const lostTurn = watchLostTurns(context);
  let animatedTray: State['tray'] | null = null;
  return {
    async animate(event, before, after) {
      rolling.value = animatedTray = after.tray;
      destination.value = event.type === 'moved' ? event.to : null;
      await animations.play(event, before);
    },
    propose: (intent) => (intent.type === 'place' ? formation.setAside(true) : orders.propose(intent)),
    plan: computed(() => {
      const { route, target, weapon, rocket } = orders.plan.value;
      return [formation.pieces.value, orders.selected.value, route, target, weapon, rocket];
    }),
    aim: computed(() => orders.sharedAim),
    mirror: (aim) => orders.mirror(aim),
    gesture: () => gestureFor(orders, scale.value),
    form: () =>
      formation.seat.value === null ? (
        <OrderForm {...{ orders, aids, orientation }} flag={context.flag} />
      ) : (
        <FormationForm formation={formation} orientation={orientation} />
      ),
    describe: () => describe(state.value, context.names.value, aids, orientation),
    describePlan: () => describePlan(orders, aids, orientation),
    panel: () => <Panel {...{ context, orders, formation }} />,
    overlay() {
      const throws = rolling.value ?? state.value.tray;
      return (
        <>
          <Tray
            stage={stage}
            state={state.value}
            throws={throws}
            isAnimated={throws.at(-1) === animatedTray?.at(-1)}
          />
          {lostTurn()}
        </>
      );
    },
  };
}
