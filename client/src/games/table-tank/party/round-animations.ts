import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { laneOf } from '@tabletop-tanks/shared/games/table-tank/rules/fire';
import { apply } from '@tabletop-tanks/shared/games/table-tank/rules/apply';
import { cellDistance, sameCell, step, type Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Event, State, Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { boardSize, terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { between } from '@tabletop-tanks/shared/geometry/point';
import { uniq } from 'es-toolkit';
import { Graphics } from 'pixi.js';
import { seatStyleOf } from '../../../board/art/seat-style';
import type { RoundStaging } from '../../../board/playback/round';
import type { Effects, World } from '../../../board/world';
import { SIZE, type Animations, type EventOf } from '../animations';
import { GOLD } from '../art/materials';
import { tankDebris } from '../art/tank';
import { CELL, centreOf } from '../layout';
import { drawLaneTint } from '../marks';
import { t } from '../text';
import type { Toys } from '../toys';

const MILLISECONDS = { moves: 880, longestStep: 440, turn: 80, aim: 280, shell: 240, blast: 780, drop: 300 };

type Shot = EventOf<'fired'> & { readonly seat: Seat };

const shotsIn = (events: readonly Event[]): Shot[] =>
  events.flatMap((event) =>
    event.type === 'fired' && event.seat !== null ? [{ ...event, seat: event.seat }] : [],
  );

/** Stages a party's rounds: all tanks drive in step, and then all fire. */
export class RoundAnimations implements RoundStaging<Types> {
  /** Each shooter's lane, in its colour, so that eight shots can be followed at once. */
  readonly lanes = new Graphics();
  private readonly world: World;
  private readonly effects: Effects;

  constructor(
    private readonly toys: Toys,
    private readonly animations: Animations,
  ) {
    this.world = toys.world;
    this.effects = animations.effects;
  }

  readonly isAttack = (event: Event): boolean => event.type === 'fired';

  readonly moves = async (events: readonly Event[], before: State): Promise<void> => {
    const drives = events.filter((event) => event.type === 'drove');
    const stepMs = Math.min(MILLISECONDS.longestStep, MILLISECONDS.moves / before.steps);
    const bumps: Cell[] = [];
    this.world.sound('engine', centreOf(middleOf(before)), (before.steps * stepMs) / 1000);
    await Promise.all(drives.map((drive) => this.drive(drive, before, stepMs, bumps)));
  };

  readonly attacks = async (events: readonly Event[], before: State): Promise<void> => {
    const { world, animations } = this;
    const shots = shotsIn(events);
    this.showLanes(shots, before);
    for (const { victim } of shots) if (victim !== undefined) this.effects.prepareKill(tankDebris(victim));
    await world.animator.tween(MILLISECONDS.aim);
    await this.fire(shots, before, events);
    const results = events.map((event) => {
      if (event.type === 'broke') return animations.smash(event.cell, before);
      if (event.type === 'crate-taken') return animations.crates.take(event.cell);
      return event.type === 'promoted'
        ? animations.promote({ ...tankOf(before, event.seat), level: event.level })
        : Promise.resolve();
    });
    await Promise.all([...results, world.animator.tween(MILLISECONDS.blast)]);
    this.showLanes([], before);
  };

  /** Any shot that destroys the star of the encore is shown again too. */
  readonly encore = async (seat: Seat, events: readonly Event[], before: State): Promise<void> => {
    const { camera } = this.effects;
    const shots = shotsIn(events).filter((shot) => shot.seat === seat || shot.victim === seat);
    this.showLanes(shots, before);
    await camera.leanIn(shots.flatMap(({ from, to }) => [from, to]).map(centreOf), CELL, 110);
    await this.fire(shots, before, events, 180);
    await this.world.animator.tween(300);
    await camera.leanOut(110);
    this.showLanes([], before);
  };

  readonly returns = async (events: readonly Event[], before: State): Promise<void> => {
    const { animations, toys } = this;
    const after = events.reduce(apply, before);
    const landings = events.map((event) => {
      if (event.type === 'revived') return animations.land(tankOf(after, event.seat), MILLISECONDS.drop);
      return event.type === 'crate-dropped' ? animations.crates.drop(event.cell, before) : null;
    });
    const hasRoll = events.some(({ type }) => type === 'rolled-for-all');
    const [pieces, barrel] = await Promise.all([
      Promise.all(landings.filter((landing) => landing !== null)),
      hasRoll && animations.tumbleBarrel(after, { ...centreOf(middleOf(after)), scale: 1.5 }, 380),
    ]);
    for (const piece of pieces) this.world.remove(piece);
    toys.inUse.value = null;
    if (barrel) void barrel.putAway();
  };

  /** `bumps` has the cells where a bump has been announced, so that two tanks that meet say it once. */
  private async drive(
    { seat, route, facing, bumped }: EventOf<'drove'>,
    before: State,
    stepMs: number,
    bumps: Cell[],
  ): Promise<void> {
    const { world, effects, animations } = this;
    const tank = tankOf(before, seat);
    const piece = this.toys.tank(tank);
    const rollMs = stepMs - MILLISECONDS.turn;
    // A tank that need not turn waits as long, to keep in step.
    const turn = (way: typeof facing): Promise<unknown> =>
      Promise.all([animations.turn(piece, way, MILLISECONDS.turn), world.animator.tween(MILLISECONDS.turn)]);
    let { cell } = tank;
    for (const direction of route) {
      await turn(direction);
      await animations.driveStep(piece, cell, direction, before, rollMs);
      cell = step(cell, direction);
    }
    if (!bumped) return;
    await turn(facing);
    const ahead = step(cell, facing);
    const [from, to] = [centreOf(cell), centreOf(ahead)];
    const lunge = (share: number): void => void Object.assign(piece, between(from, to, 0.35 * share));
    await world.animator.tween(rollMs / 2, lunge);
    effects.sparks({ ...between(from, to, 0.7), z: 12 }, SIZE * 0.7, 7);
    if (!bumps.some((other) => cellDistance(other, ahead) <= 1)) {
      world.sound('bounce', to);
      void effects.caption(t('cry-bump'), to, CELL / 2);
    }
    bumps.push(ahead);
    await world.animator.tween(rollMs / 2, (progress) => lunge(1 - progress));
  }

  private showLanes(shots: readonly Shot[], state: State): void {
    if (this.lanes.destroyed) return;
    this.lanes.clear();
    for (const { seat } of shots) {
      const tank = tankOf(state, seat);
      drawLaneTint(this.lanes, [tank.cell, ...laneOf(state, tank)], seatStyleOf(seat));
    }
    this.world.stage.invalidate();
  }

  /** Fires these shots together, and blows up their victims as the shells land. */
  private async fire(
    shots: readonly Shot[],
    before: State,
    events: readonly Event[],
    milliseconds = MILLISECONDS.shell,
  ): Promise<void> {
    const { animations } = this;
    await Promise.all(
      shots.map(async ({ seat, to, victim }) => {
        const tank = tankOf(before, seat);
        const end = laneOf(before, tank).at(-1) ?? to;
        const breaks = events.some((event) => event.type === 'broke' && sameCell(event.cell, end));
        const landing = await animations.shoot(tank, end, before, victim !== undefined, () => milliseconds);
        if (victim === undefined && !breaks) animations.miss(tank, landing, terrainAt(before.board, end));
      }),
    );
    const victims = uniq(shots.flatMap(({ victim }) => victim ?? []));
    for (const seat of victims) this.blowUp(seat, before);
    if (victims.length > 0) this.effects.camera.shake(0.8);
  }

  /** Smaller than a kill in a turn, since several may share the board. */
  private blowUp(seat: Seat, before: State): void {
    const { world, effects } = this;
    const piece = this.toys.tank(tankOf(before, seat));
    const centre = { x: piece.x, y: piece.y, z: SIZE / 2 };
    piece.alpha = 0;
    world.sound('blast', piece);
    effects.ring(piece, 1.2 * CELL, seatStyleOf(seat).light);
    effects.fireball(centre, SIZE, 7);
    effects.flash(centre, SIZE * 1.6, GOLD);
    effects.debris(centre, SIZE, tankDebris(seat), 7);
    this.animations.throwTurret(piece, 500);
  }
}

function middleOf({ board }: State): Cell {
  const { width, height } = boardSize(board);
  return { x: (width - 1) / 2, y: (height - 1) / 2 };
}
