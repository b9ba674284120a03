import { computed, signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { TABLE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { placementRefusal, suggestFormation } from '@tabletop-tanks/shared/games/tank-wars/rules/placing';
import type { Event, Pose, State, Tank, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { bearing } from '@tabletop-tanks/shared/geometry/point';
import { Graphics } from 'pixi.js';
import * as z from 'zod';
import { Backdrop, Tags } from '../../board/stage';
import { goalFlag, World } from '../../board/world';
import type { Scene, SceneContext } from '../common/game-view';
import { Formation, FormationForm, LineUp, Orientation, withLineUp } from '../common/scene';
import { Aids } from './aids';
import { Animations } from './animations';
import { paintTableTop, paintZone, PIXELS_PER_INCH, TABLE_BOX } from './art/table';
import { Details } from './details';
import { apparentScale, footprintOf, framingOf } from './footprint';
import {
  drawBrackets,
  drawDanger,
  drawSights,
  drawFields,
  drawHolders,
  drawOrders,
  drawReady,
  drawZone,
} from './guides';
import { createTool, gestureFor, handleKey, handleOf } from './input';
import { lamplight } from './lamp';
import { lostTurnNotices } from './lost-turn';
import { nextOrder, planningContext } from './next-order';
import { Orders } from './orders';
import { Panel } from './panel';
import { besideTanks, isStanding, objectiveFlags, pennantOn, sceneryPieces, tankPiece } from './pieces';
import { reachMarks } from './reach';
import { endOfShot, lostBricks, marksOf, turretAims } from './remains';
import { describe, describePlan, OrderForm } from './screen-reader';
import { showTags } from './tags';

const ZONE_PIXELS_PER_INCH = 14;
const FLAG_HEIGHT = 3.6;

export function createScene(context: SceneContext<Types>): Scene<Types> {
  const { stage, state } = context;
  const lineUp = new LineUp(context);
  const orders = new Orders(planningContext(context, lineUp), lineUp);
  const formation = new Formation<Pose>(context, {
    schema: z.object({ x: z.number(), y: z.number(), heading: z.number() }),
    suggest: (seat) => suggestFormation(state.peek(), seat),
    sealed: () => (context.order?.value?.type === 'place' ? context.order.value.tanks : null),
    refusal: (seat, poses, index) => placementRefusal(state.peek(), seat, poses, index),
  });
  /** The state to draw from the moment in an animation when its event takes effect, until the event is applied. */
  const staged = signal<State | null>(null);
  /** The tanks to draw, including the player's own at their unconfirmed starting points. */
  const tanks = computed((): readonly Tank[] => {
    const poses = [...formation.pieces.value];
    return (staged.value ?? state.value).tanks.map((tank) =>
      tank.seat === formation.seat.value
        ? { ...tank, status: 'alive', pose: poses.shift() ?? tank.pose }
        : tank,
    );
  });
  const animated = signal<Event | null>(null);
  /** Where the moving tank will stop, which the camera keeps in view. */
  const destination = signal<Pose | null>(null);
  stage.onClear(state.subscribe(() => (staged.value = destination.value = null)));

  const aids = new Aids(orders, context.hasAids ?? false);
  const orientation = new Orientation(TABLE, stage.isTurned);
  const [table, zone] = [
    new Backdrop(stage, TABLE_BOX, PIXELS_PER_INCH),
    new Backdrop(stage, TABLE_BOX, ZONE_PIXELS_PER_INCH),
  ];
  // Pixi rebuilds a whole Graphics object on any change, so drawings that a drag does not affect get their own.
  const [floor, warnings, rings, guides] = [new Graphics(), new Graphics(), new Graphics(), new Graphics()];
  const [world, tags] = [new World(context), new Tags(stage)];
  const [remains, freshTracks, reach] = [world.marks(), world.marks(), world.marks()];
  const scale = computed(() => apparentScale(stage));
  const pixel = computed(() => 1 / scale.value);
  /** The turret of the tank that is aiming, from where its planned move ends. */
  const aiming = computed(() => {
    const attack = orders.chosenAttack;
    if (!attack) return null;
    const [{ pose }, target] = [
      at(orders.preview.value.tanks, attack.tank),
      at(state.value.tanks, attack.target),
    ];
    return {
      tank: attack.tank,
      hasMoved: Boolean(orders.plan.value.route),
      aim: bearing(pose, target.pose) - pose.heading,
    };
  });
  const aims = computed(() => turretAims(context.past.value));
  const pieces = world.pieceSet(() =>
    tanks.value.flatMap((tank, index) =>
      isStanding(tank)
        ? [
            [
              index,
              {
                ...tankPiece(tank, scale.value),
                pennant: pennantOn(context, tank),
                aim: aims.value.get(index) ?? 0,
                ...(aiming.value?.tank === index && !aiming.value.hasMoved && { aim: aiming.value.aim }),
              },
            ] as const,
          ]
        : [],
    ),
  );
  const animations = new Animations(world, pieces, freshTracks, staged);
  world.present(
    { ...TABLE_BOX, maxZoom: 6, mayTurn: true },
    {
      ground: [
        table.sprite,
        lamplight(stage),
        remains.layer,
        freshTracks.layer,
        zone.sprite,
        reach.layer,
        floor,
        warnings,
        rings,
        guides,
      ],
      over: [animations.spotlight.sprite, tags.layer],
    },
    createTool(orders, aids, formation, stage, pieces),
  );
  stage.onKey((event) => lineUp.handleKey(event, () => handleKey(orders, event)));
  const { options } = state.value;
  table.paint((pen) => paintTableTop(pen, options.map, objectivesOf(options)));
  zone.sprite.alpha = 0.3;

  const { flag } = context;
  const goals = [...objectivesOf(options).map(({ centre }) => centre), ...(flag ? [flag] : [])];
  stage.follow(context.animator.tween, () => {
    const points = livingTanks(state.value).map((tank) => at(state.value.tanks, tank).pose);
    return state.value.phase === 'placing'
      ? null
      : {
          points: [...points, ...goals, ...(destination.value ? [destination.value] : [])],
          ...framingOf(stage),
        };
  });

  world.pieceSet(() => sceneryPieces(state.peek()));
  world.pieceSet(() => [...besideTanks(tanks.value, scale.value), ...lostBricks(context.past.value)]);
  world.pieceSet(() => [
    ...objectiveFlags(state.value, stage.isTurned.value),
    ...(flag ? [['goal', goalFlag(flag, FLAG_HEIGHT, stage.isTurned.value)] as const] : []),
  ]);
  // The tank as it will stand after the planned move.
  world.pieceSet(() => {
    const tank = orders.plan.value.route ? orders.selected.value : null;
    return tank === null
      ? []
      : [
          [
            tank,
            {
              ...tankPiece(at(orders.preview.value.tanks, tank), scale.value),
              gauge: null,
              alpha: 0.72,
              aim: aiming.value?.aim ?? 0,
            },
          ],
        ];
  });
  stage.draw(() => remains.show(marksOf(context.past.value, tanks.value)));
  stage.draw(() => {
    tags.layer.visible = animated.value === null;
    showTags(tags, orders, aids, handleOf(orders, pixel.value), scale.value);
  });
  stage.draw(() => {
    zone.sprite.visible = aids.zone.value.length > 0;
    if (zone.sprite.visible) zone.paint((pen) => paintZone(pen, aids.zone.value));
  });
  // Only one overlay shows at a time: the reach gives way to an attack, or to an enemy's zone.
  const showsReach = computed(() => orders.chosenAttack === null && aids.zone.value.length === 0);
  stage.draw(() => reach.show(showsReach.value ? reachMarks(orders.reach.value) : []));
  stage.draw(() => {
    const placed = tanks.value.filter(({ seat }) => seat === formation.seat.value);
    drawHolders(floor.clear(), orders.preview.value, pixel.value);
    drawFields(floor, orders.preview.value, pixel.value);
    drawZone(floor, formation, placed, state.value, pixel.value);
  });
  stage.draw(() => {
    rings.clear();
    const event = animated.value;
    const tankAt = (index: number): Tank => at(state.value.tanks, index);
    if (event?.type === 'aimed' && !staged.value) {
      drawSights(rings, tankAt(event.tank), footprintOf(tankAt(event.target), scale.value), pixel.value);
      drawBrackets(rings, footprintOf(tankAt(event.target), scale.value), pixel.value);
    } else if (!event) {
      // For those who watch, the last shot stays on the felt until the next tank acts.
      const last = orders.lastAction.value;
      if (last?.type === 'aimed' && !orders.isActive.value)
        drawSights(rings, tankAt(last.tank), endOfShot(last, state.value, scale.value), pixel.value);
      drawReady(rings, orders, pixel.value);
    }
  });
  stage.draw(() => {
    const danger = orders.chosenAttack ? null : aids.ahead.value;
    const enemies = aids.ahead.value?.threats.map(({ enemy }) => enemy) ?? [];
    warnings.clear();
    if (danger?.threats.length) drawDanger(warnings, orders.preview.value, danger.tank, enemies, pixel.value);
  });
  stage.draw(() => drawOrders(guides.clear(), orders, handleOf(orders, pixel.value), pixel.value));

  const scene: Scene<Types> = {
    async animate(event, before, after, later) {
      destination.value = event.type === 'moved' ? event.to : null;
      animated.value = event;
      await animations.play(event, before, after, later).finally(() => (animated.value = null));
    },
    propose: (intent) => (intent.type === 'place' ? formation.setAside(true) : orders.propose(intent)),
    plan: computed(() => {
      const { route, target, weapon, rocket } = orders.plan.value;
      return [formation.pieces.value, orders.selected.value, route, target, weapon, rocket];
    }),
    aim: computed(() => orders.sharedAim),
    mirror: (aim) => orders.mirror(aim),
    gesture: () => gestureFor(orders),
    form: () =>
      formation.seat.value === null ? (
        <OrderForm {...{ orders, aids, orientation }} flag={context.flag} />
      ) : (
        <FormationForm formation={formation} orientation={orientation} />
      ),
    describe: () => describe(state.value, context.names.value, aids.warnings, orientation),
    describePlan: () => describePlan(orders, aids, orientation),
    panel: () => <Panel {...{ context, orders, formation }} />,
    details: () => <Details orders={orders} aids={aids} />,
    notices: () => lostTurnNotices(context),
  };
  return withLineUp(scene, lineUp, nextOrder(orders));
}
