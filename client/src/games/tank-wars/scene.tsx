import { computed, signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared';
import {
  placementFault,
  suggestFormation,
  TABLE,
  type Pose,
  type State,
  type Tank,
  type Types,
} from '@tabletop-tanks/shared/games/tank-wars';
import { Graphics } from 'pixi.js';
import * as z from 'zod';
import type { Scene, SceneContext } from '../../kit/game-view';
import { Formation, FormationForm } from '../../kit/scene';
import { Backdrop, drawFlag, Effects } from '../../kit/stage';
import { Animations } from './animations';
import { TABLE_BOX, tableArt } from './art/table';
import { createTool, handleKey, handleOf } from './input';
import { drawConditions, drawFields, drawOrders, drawReach, drawZone } from './marks';
import { createKits, Models } from './models';
import { Orders } from './orders';
import { Panel } from './panel';
import { Tray } from './tray';
import { OrderForm, planInWords } from './words';

const PIXELS_PER_INCH = 40;

export function createScene(context: SceneContext<Types>): Scene<Types> {
  const { stage, state } = context;
  const orders = new Orders(context);
  const formation = new Formation<Pose>(
    computed(() => (state.value.phase === 'placing' ? context.actor.value : null)),
    {
      schema: z.object({ x: z.number(), y: z.number(), heading: z.number() }),
      suggest: (seat) => suggestFormation(state.peek(), seat),
      fault: (seat, poses, index) => placementFault(state.peek(), seat, poses, index),
    },
    context.draftKey,
  );
  /** The position's tanks, with the army that is being placed standing where it has been put. */
  const tanks = computed((): readonly Tank[] => {
    const poses = [...formation.pieces.value];
    return state.value.tanks.map((tank) =>
      tank.seat === formation.seat.value
        ? { ...tank, status: 'alive', pose: poses.shift() ?? tank.pose }
        : tank,
    );
  });
  /** The dice land before their result is written into the position. */
  const rolling = signal<State['tray'] | null>(null);
  stage.onClear(state.subscribe(() => (rolling.value = null)));

  const table = new Backdrop(stage, TABLE_BOX, PIXELS_PER_INCH);
  const [reach, floor, guides, air] = [new Graphics(), new Graphics(), new Graphics(), new Graphics()];
  const kits = createKits(stage);
  const [models, ghosts] = [new Models(stage, kits), new Models(stage, kits)];
  const effects = new Effects(context.tween);
  const animations = new Animations(stage, effects, models, kits);
  const layers = [
    table.sprite,
    reach,
    ...(context.flag ? [drawFlag(context.flag, 1.8)] : []),
    floor,
    guides,
    models.layer,
    ghosts.layer,
    air,
    models.tagLayer,

    effects.layer,
  ];
  stage.present(
    { ...TABLE_BOX, maxZoom: 5, mayTurn: true },
    layers,
    createTool(orders, formation, stage, models),
  );
  stage.onKey((event) => handleKey(orders, event));
  table.paint(tableArt(state.value.options.map).paint);

  ghosts.layer.alpha = 0.7;

  const pixel = computed(() => 1 / stage.projection.value.scale);
  stage.draw(() => models.show(tanks.value));
  stage.draw(() => drawReach(reach.clear(), orders.reach.value));
  stage.draw(() => {
    drawFields(floor.clear(), orders.preview.value, pixel.value);
    drawZone(
      floor,
      formation,
      tanks.value.filter(({ seat }) => seat === formation.seat.value),
      state.value,
      pixel.value,
    );
    drawConditions(air.clear(), state.value, pixel.value);
  });
  stage.draw(() => {
    const tank = orders.selected.value;
    const isDriving = tank !== null && Boolean(orders.plan.value.route);
    ghosts.show(isDriving ? [at(orders.preview.value.tanks, tank)] : [], false);
    drawOrders(guides.clear(), orders, handleOf(orders, pixel.value), pixel.value);
  });

  return {
    async animate(event, before, after) {
      rolling.value = after.tray;
      await animations.play(event, before);
    },
    propose: (intent) => (intent.type === 'place' ? formation.setAside(true) : orders.propose(intent)),
    form: () =>
      formation.seat.value === null ? (
        <OrderForm orders={orders} flag={context.flag} />
      ) : (
        <FormationForm formation={formation} size={TABLE} />
      ),
    planInWords: () => planInWords(orders),
    panel: () => <Panel {...{ context, orders, formation }} />,
    overlay() {
      const { route, target } = orders.plan.value;
      return (
        <Tray
          state={state.value}
          throws={rolling.value ?? state.value.tray}
          isBusy={Boolean(route) || target !== undefined}
        />
      );
    },
  };
}
