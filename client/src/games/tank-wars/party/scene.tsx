import { computed, signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { TABLE, TABLE_CENTRE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { RING } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import type { State, Tank, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { bearing, distance } from '@tabletop-tanks/shared/geometry/point';
import { Graphics } from 'pixi.js';
import { Backdrop, Tags } from '../../../board/stage';
import { World } from '../../../board/world';
import type { Scene, SceneContext } from '../../common/game-view';
import { Orientation, partyBadge } from '../../common/scene';
import { boxOfTable, paintTableTop, PIXELS_PER_INCH } from '../art/table';
import { lengthOfModel } from '../art/tank';
import { apparentScale } from '../footprint';
import { drawHolders } from '../guides';
import { lamplight } from '../lamp';
import { besideTanks, isStanding, pennantOn, sceneryPieces, tankPiece } from '../pieces';
import { reachMarks } from '../reach';
import { marksOf, turretAims } from '../remains';
import { describe } from '../screen-reader';
import { drawOrder, showTarget } from './guides';
import { createTool, gestureFor, handleKey } from './input';
import { Details, Panel } from './panel';
import { OrderPlanner } from './planner';
import { RoundAnimations } from './round-animations';
import { describePlan, OrderForm } from './screen-reader';

/** Tanks come back at once, so the latest few leave their scorch marks instead of wrecks. */
const BURNS_REMEMBERED = 3;
/** The badge's radius as a share of the tank's length. It is wider than the base, so that the hit points show inside it. */
const BADGE_SHARE = 0.72;

/** The camera shows the whole round table, since everyone acts at once. */
export function createPartyScene(context: SceneContext<Types>): Scene<Types> {
  const { stage, state, past, names } = context;
  const { map, arena = 0 } = state.peek().options;
  const planner = new OrderPlanner(context);
  /** The state to draw from the moment in an animation when its events take effect, until they are applied. */
  const staged = signal<State | null>(null);
  stage.onClear(state.subscribe(() => (staged.value = null)));
  const tanks = computed(() => (staged.value ?? state.value).tanks);
  const scale = computed(() => apparentScale(stage));
  const orientation = new Orientation(TABLE, stage.isTurned);

  const [world, tags] = [new World(context), new Tags(stage)];
  const table = new Backdrop(stage, boxOfTable(arena), PIXELS_PER_INCH);
  const [floor, guides] = [new Graphics(), new Graphics()];
  const [remains, freshTracks, reach] = [world.marks(), world.marks(), world.marks()];
  const aims = computed(() => turretAims(past.value));
  const pieces = world.pieceSet<number>(function* () {
    for (const tank of tanks.value.filter(isStanding)) {
      const badge = partyBadge(context, tank.seat, BADGE_SHARE * lengthOfModel(tank.design));
      yield [
        tank.seat,
        {
          ...tankPiece(tank, scale.value),
          badge,
          pennant: pennantOn(context, tank),
          aim: aims.value.get(tank.seat) ?? 0,
        },
      ];
    }
  });
  const round = new RoundAnimations(world, pieces, freshTracks, staged);
  world.present(
    { ...boxOfTable(arena), maxZoom: 4 },
    {
      ground: [
        table.sprite,
        lamplight(stage),
        remains.layer,
        freshTracks.layer,
        reach.layer,
        floor,
        guides,
        round.sights,
      ],
      over: [tags.layer],
    },
    createTool(planner, stage, pieces),
  );
  stage.onKey((event) => handleKey(planner, event));
  table.paint((pen) => paintTableTop(pen, map, [RING], arena));

  world.pieceSet(() => sceneryPieces(state.peek()));
  world.pieceSet(() => besideTanks(tanks.value, scale.value));
  // The tank as it will stand after the planned drive.
  world.pieceSet<string>(function* () {
    const { tank, target } = planner;
    if (!tank || !planner.route.value) return;
    const aim =
      target === null ? 0 : bearing(tank.pose, at(state.value.tanks, target).pose) - tank.pose.heading;
    yield ['ghost', { ...tankPiece(tank, scale.value), gauge: null, alpha: 0.65, aim }];
  });
  stage.draw(() => {
    const wrecks = past.value.flatMap(({ event, before }): Tank[] =>
      event.type === 'destroyed' ? [at(before.tanks, event.tank)] : [],
    );
    const marks = marksOf(past.value, wrecks.slice(-BURNS_REMEMBERED));
    remains.show(marks.filter((mark) => distance(mark, TABLE_CENTRE) < arena - 0.5));
  });
  stage.draw(() => reach.show(reachMarks(planner.reach.value)));
  stage.draw(() => drawHolders(floor.clear(), state.value, 1 / scale.value));
  stage.draw(() => drawOrder(guides.clear(), planner, scale.value));
  stage.draw(() => showTarget(tags, planner, names.value, scale.value));

  return {
    animate: (...step) => round.single.play(...step),
    round,
    propose: (intent) => planner.propose(intent),
    plan: planner.plan,
    // Orders are secret, so nobody is shown another's aim.
    aim: computed(() => (planner.isStarted ? { intents: [planner.plan.value] } : null)),
    mirror: () => undefined,
    gesture: () => gestureFor(planner),
    form: () => <OrderForm planner={planner} names={names.value} orientation={orientation} />,
    describe: () => describe(state.value, names.value, [], orientation),
    describePlan: () => describePlan({ planner, names: names.value, orientation }),
    panel: () => <Panel planner={planner} />,
    details: () => <Details planner={planner} names={names.value} />,
  };
}
