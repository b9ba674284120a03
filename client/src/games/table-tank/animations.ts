import { at } from '@tabletop-tanks/shared/basics/lists';
import {
  cellDistance,
  sameCell,
  step,
  type Cell,
  type Direction,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Event, State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf, tanksOnBoard, type Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { boardSize, terrainAt, type Terrain } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { advance, between, shortestTurn, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import type { Vector } from '../../board/art/model';
import { seatStyleOf } from '../../board/art/seat-style';
import { easeOut, lerp } from '../../board/stage';
import { Effects, type Piece, type PieceProps, type World } from '../../board/world';
import { BARREL_FRAMES, barrelFigure } from './art/barrel';
import { GOLD } from './art/materials';
import { DEBRIS, WALL_HEIGHT } from './art/scenery';
import { muzzleOf, tankDebris, tankLook, tankPiece } from './art/tank';
import { CrateAnimations } from './crate-animations';
import { CELL, centreOf, HEADINGS } from './layout';
import { restingBarrel, spareTanks } from './sidelines';
import { t } from './text';
import type { Toys } from './toys';

export type EventOf<Type> = Extract<Event, { type: Type }>;

/** About a tank's radius, by which effects are sized. */
export const SIZE = CELL * 0.36;
const STEP_MS = 125;
const PROMOTION_HOLD_MS = 350;
const DUST = '#e8d6ae';
const FROST = '#eefaff';
const KILLS: readonly (Event['type'] | undefined)[] = ['destroyed', 'npc-destroyed', 'razed'];

const middleOfWall = (cell: Cell): Vector => ({ ...centreOf(cell), z: WALL_HEIGHT / 2 });

/** Stages each event on the toys. The state changes only when an event's animation has ended. */
export class Animations {
  private readonly world: World;
  readonly effects: Effects;
  readonly crates: CrateAnimations;

  constructor(private readonly toys: Toys) {
    this.world = toys.world;
    this.effects = new Effects(toys.world);
    this.crates = new CrateAnimations(toys, this.effects);
  }

  async play(event: Event, before: State, after: State, later: readonly Event[]): Promise<void> {
    switch (event.type) {
      case 'rolled':
        return this.rollBarrel(after);
      case 'revived':
        return this.revive(tankOf(after, event.seat), before);
      case 'drove':
        return this.drive(event, before);
      case 'fired':
        return this.fire(event, before, later[0]);
      case 'broke':
        return this.crumble(event, before, later[0]);
      case 'destroyed':
      case 'npc-destroyed':
        return this.destroy(event, before);
      case 'razed':
        return this.raze(event, before, after);
      case 'promoted':
        await this.promote(tankOf(after, event.seat));
        return this.world.animator.tween(PROMOTION_HOLD_MS);
      case 'boosted':
        await Promise.all(
          tanksOnBoard(after)
            .filter(({ seat, level }) => seat !== null && level > at(before.players, seat).level)
            .map((tank) => this.promote(tank)),
        );
        return this.world.animator.tween(PROMOTION_HOLD_MS);
      case 'turned':
        this.world.sound('turret', centreOf(tankOf(before, event.seat).cell), 0.2);
        return this.turn(this.toys.tank(tankOf(before, event.seat)), event.facing, 200);
      case 'crate-marked':
        return this.crates.announce(event.cell);
      case 'crate-dropped':
        this.world.sound('place', centreOf(event.cell));
        return this.crates.drop(event.cell, before).then((crate) => this.world.remove(crate));
      case 'crate-taken':
        return this.crates.take(event.cell);
      // A party's events are staged by the round.
      case 'rolled-for-all':
      case 'scored':
      case 'left':
      case 'ended':
        return;
    }
  }

  async turn(piece: Piece, facing: Direction, duration: number): Promise<void> {
    const turn = shortestTurn(HEADINGS[facing] - piece.heading);
    if (turn === 0) return;
    // Quick turns snap to a few headings, each of which has to be painted only once.
    const from = piece.heading;
    await this.world.animator.tween(duration, (progress) => {
      piece.heading = from + 30 * Math.round((turn * progress) / 30);
    });
  }

  private async drive({ seat, route, facing }: EventOf<'drove'>, before: State): Promise<void> {
    const { world } = this;
    const tank = tankOf(before, seat);
    const piece = this.toys.tank(tank);
    let { cell } = tank;
    world.sound('engine', piece, (route.length * (STEP_MS + 40) + 100) / 1000);
    for (const direction of route) {
      await this.turn(piece, direction, 80);
      await this.driveStep(piece, cell, direction, before, STEP_MS);
      cell = step(cell, direction);
    }
    await this.turn(piece, facing, 160);
    await world.animator.play((timeline) => timeline.add(piece, { squash: [0.1, 0], duration: 110 }));
  }

  /** A step onto ice takes twice as long. */
  driveStep(
    piece: Piece,
    cell: Cell,
    direction: Direction,
    { board }: State,
    milliseconds: number,
  ): Promise<void> {
    const { world, effects } = this;
    const [from, to] = [centreOf(cell), centreOf(step(cell, direction))];
    const terrain = terrainAt(board, step(cell, direction));
    if (terrain === 'ice') world.sound('skid', to, 0.3);
    effects.dust(
      terrain === 'ice' ? to : from,
      SIZE * 0.55,
      terrain === 'ice' ? FROST : terrain === 'forest' ? '#6fbf55' : DUST,
      3,
    );
    return world.animator.tween(terrain === 'ice' ? 2 * milliseconds : milliseconds, (progress) => {
      Object.assign(piece, between(from, to, terrain === 'ice' ? easeOut(progress) : progress));
      if (terrain === 'ice')
        piece.heading = HEADINGS[direction] + Math.round(25 * Math.sin(progress * 2 * Math.PI));
      else piece.z = 2 * Math.sin(progress * Math.PI);
    });
  }

  private async fire(
    { seat, from, to, passive }: EventOf<'fired'>,
    before: State,
    next?: Event,
  ): Promise<void> {
    const { world, effects } = this;
    const piece = this.toys.tank({ seat, cell: from });
    const tank = at(
      tanksOnBoard(before).filter(({ cell }) => sameCell(cell, from)),
      0,
    );
    const kills = KILLS.includes(next?.type);
    const end = next?.type === 'broke' ? next.cell : to;
    if (passive) {
      world.sound('turret', piece, 0.25);
      effects.ring(piece, CELL, '#ff4a2e');
      // The words go above both tanks, to leave the shot clear.
      const top = { x: piece.x, y: Math.min(piece.y, centreOf(end).y) };
      void effects.caption(t('passive-fire'), top, 1.1 * CELL, { colour: '#ff9a7a' });
    }
    if (kills) {
      this.toys.spotlight.aimAt(piece, centreOf(end), 0.55 * CELL);
      effects.prepareKill(tankDebris(next?.type === 'destroyed' ? next.seat : null));
    }
    await Promise.all([
      kills && effects.camera.leanIn([piece, centreOf(end)], 1.5 * CELL),
      passive && effects.jolt(piece, SIZE),
    ]);
    const landing = await this.shoot(tank, end, before, kills, (cells) => (kills ? 150 : 70) + 65 * cells);
    if (kills || next?.type === 'broke') return;
    const { text, height, colour } = this.miss(tank, landing, terrainAt(before.board, end));
    void effects.caption(text, landing, height * CELL, { colour });
    await world.animator.tween(300);
  }

  /** Fires a tank's gun at a cell, and gives the point where the shell lands. */
  async shoot(
    tank: Tank,
    end: Cell,
    before: State,
    kills: boolean,
    flightMs: (cells: number) => number,
  ): Promise<Vector> {
    const { world, effects } = this;
    const piece = this.toys.tank(tank);
    const { ahead, z } = muzzleOf(tank.level);
    const muzzle = { ...advance(piece, piece.heading, ahead), z };
    const terrain = terrainAt(before.board, end);
    const isSolid = kills || terrain === 'brick' || terrain === 'steel';
    // A gun that points off the board fires over the edge.
    const cells = Math.max(1, cellDistance(tank.cell, end));
    const landing = {
      ...advance(piece, piece.heading, (cells - (isSolid ? 0.25 : 0)) * CELL),
      z: isSolid ? z : 0,
    };
    world.sound('shot', piece);
    effects.kick(piece, muzzle, SIZE);
    await effects.shell({
      from: muzzle,
      to: landing,
      size: SIZE * 0.8,
      milliseconds: flightMs(cells),
    });
    return landing;
  }

  /** Stages a shell that does no harm, and gives a caption for it, with its height in cells. */
  miss(
    { facing }: Tank,
    landing: Vector,
    terrain: Terrain | null,
  ): { text: string; height: number; colour?: string } {
    const { world, effects } = this;
    if (terrain === 'steel') {
      world.sound('bounce', landing);
      effects.camera.shake(0.15);
      effects.flash(landing, SIZE * 1.1, '#dff1ff');
      effects.sparks(landing, SIZE, 10, HEADINGS[facing] + 180);
      void effects.shell({
        from: landing,
        to: { ...advance(landing, HEADINGS[facing] + 130, CELL), z: CELL },
        size: SIZE / 2,
        milliseconds: 240,
      });
      return { text: t('bounced'), height: 1.2, colour: '#dff1ff' };
    }
    if (terrain === 'water') {
      world.sound('splash', landing);
      effects.splash({ x: landing.x, y: landing.y + 6 }, SIZE * 0.5, '#ffffff');
      effects.dust(landing, SIZE * 1.2, FROST);
      return { text: t('splashed'), height: 0.8, colour: '#bdeeff' };
    }
    world.sound('miss', landing);
    effects.flash(landing, SIZE * 0.6, '#ffb23e');
    effects.dust(landing, SIZE * 1.3, terrain === 'ice' ? FROST : '#8d7355', 9);
    return { text: t('missed'), height: 0.8 };
  }

  private async crumble(event: EventOf<'broke'>, before: State, next?: Event): Promise<void> {
    const falling = this.smash(event.cell, before);
    this.toys.landed.value = { event, before };
    await Promise.all([
      falling,
      next?.type === 'broke' &&
        this.effects.shell({
          from: middleOfWall(event.cell),
          to: middleOfWall(next.cell),
          size: SIZE * 0.8,
          milliseconds: 220,
        }),
    ]);
  }

  smash(cell: Cell, before: State): Promise<void> {
    const { world, effects } = this;
    const wall = this.toys.building(cell);
    const material = terrainAt(before.board, cell) === 'steel' ? 'steel' : 'brick';
    const middle = middleOfWall(cell);
    world.sound('crumble', wall);
    effects.camera.shake(material === 'steel' ? 0.5 : 0.25);
    effects.flash(middle, SIZE, '#ffb23e');
    effects.dust(wall, SIZE * 1.3, material === 'steel' ? '#c3ccd6' : '#e6b98f', 9);
    effects.debris(middle, SIZE * 0.85, DEBRIS[material], 12);
    if (material === 'steel') effects.sparks(middle, SIZE, 14);
    return this.collapse(wall, 240);
  }

  private collapse(piece: Piece, duration: number): Promise<void> {
    return this.world.animator.play((timeline) =>
      timeline.add(piece, { squash: 0.25, alpha: 0, duration, ease: 'inQuad' }),
    );
  }

  private destroy(event: EventOf<'destroyed' | 'npc-destroyed'>, before: State): Promise<void> {
    const seat = event.type === 'destroyed' ? event.seat : null;
    const piece = this.toys.tank({ seat, cell: event.cell });
    return this.effects.kill({
      at: centreOf(event.cell),
      size: SIZE * 1.2,
      debris: tankDebris(seat),
      verdict: t(event.type === 'destroyed' && event.out ? 'verdict-out' : 'verdict-destroyed'),
      onBlast: () => {
        piece.alpha = 0;
        this.toys.landed.value = { event, before };
        this.throwTurret(piece);
      },
    });
  }

  throwTurret({ x, y, turret, heading }: Piece, milliseconds = 900): void {
    if (!turret) return;
    const piece = this.world.add({ x, y, heading, body: turret, shadow: 0, depthBias: CELL });
    const flight = this.world.animator.tween(milliseconds, (progress) => {
      piece.x = x + progress * CELL * (x > 2 * CELL ? -0.9 : 0.9);
      piece.z = 9 * CELL * progress * (1 - progress);
      piece.heading = heading + 30 * Math.round(progress * 15);
      piece.alpha = Math.min(1, 8 * (1 - progress));
    });
    void flight.then(() => this.world.remove(piece));
  }

  /** The side's tanks go up with their headquarters. */
  private raze(event: EventOf<'razed'>, before: State, after: State): Promise<void> {
    const keep = this.toys.building(event.cell);
    const lost = tanksOnBoard(before).filter(({ seat }) => seat !== null && at(after.players, seat).out);
    const pieces = lost.map((tank) => this.toys.tank(tank));
    return this.effects.kill({
      at: centreOf(event.cell),
      size: SIZE * 1.5,
      debris: [...DEBRIS.stone, ...tankDebris(event.seat).slice(0, 1)],
      verdict: t('verdict-razed'),
      onBlast: () => {
        this.world.sound('crumble', keep);
        this.toys.landed.value = { event, before };
        for (const piece of [keep, ...pieces]) void this.collapse(piece, 300);
        for (const { x, y } of pieces) this.effects.fireball({ x, y, z: 0 }, SIZE * 0.7, 4);
      },
    });
  }

  async promote(tank: Tank): Promise<void> {
    const { world, effects } = this;
    const piece = this.toys.tank(tank);
    world.sound('level-up', piece);
    await world.animator.play((timeline) =>
      timeline.add(piece, { squash: 0.22, duration: 90 }).add(piece, { z: 26, squash: -0.2, duration: 150 }),
    );
    Object.assign(piece, tankLook(tank.seat, tank.level));
    effects.ring(piece, CELL, GOLD);
    effects.sparks({ x: piece.x, y: piece.y, z: 30 }, SIZE * 0.8, 12, undefined, GOLD);
    void effects.caption(t('level-up', { level: tank.level }), piece, CELL, { colour: GOLD });
    await world.animator.play((timeline) =>
      timeline
        .add(piece, { z: 0, squash: 0.16, duration: 150, delay: 70, ease: 'inQuad' })
        .add(piece, { squash: 0, duration: 180, ease: 'outBack' }),
    );
  }

  /** The next spare tank hops from the table to its base. With no room for spares, it drops from above. */
  private async revive(tank: Tank, before: State): Promise<void> {
    const { world, toys } = this;
    const sidelines = toys.sidelines.peek();
    const spare =
      sidelines && tank.seat !== null ? spareTanks(sidelines, before, tank.seat).at(-1) : undefined;
    toys.inUse.value = tank.seat;
    const piece = await this.land(tank, 480, spare);
    await world.animator.play((timeline) =>
      timeline.add(piece, { squash: [0.25, 0], duration: 200, ease: 'outBack' }),
    );
    world.remove(piece);
  }

  /** Brings a copy of a tank down on its cell. The caller removes that piece. */
  async land(tank: Tank, milliseconds: number, spare?: PieceProps): Promise<Piece> {
    const { world, effects } = this;
    const to = centreOf(tank.cell);
    const piece = world.add({ ...tankPiece(tank), gauge: null, shadow: 0.5, depthBias: CELL });
    await world.animator.tween(milliseconds, (progress) => {
      Object.assign(piece, between(spare ?? to, to, progress));
      piece.z = 1.5 * CELL * (spare ? 4 * progress * (1 - progress) : 1 - progress ** 2);
      piece.scale = lerp(spare?.scale ?? 1, 1, progress);
    });
    piece.depthBias = 0;
    world.sound('place', to);
    effects.dust(to, SIZE, DUST);
    effects.ring(to, CELL, seatStyleOf(tank.seat).light);
    return piece;
  }

  private async rollBarrel(state: State): Promise<void> {
    const { effects } = this;
    const { cell } = tankOf(state, state.active);
    const barrel = await this.tumbleBarrel(state, besideTank(cell, state), 640);
    effects.ring(centreOf(cell), CELL, seatStyleOf(state.active).colour);
    if (state.steps > state.roll)
      void effects.caption(t('ice-step'), centreOf(cell), CELL, { colour: '#bdeeff' });
    await barrel.putAway();
  }

  /** The barrel bounces in and rolls to its place on the table. If that is out of view, it stops `onBoard` until it is put away. */
  async tumbleBarrel(
    state: State,
    onBoard: Point & { scale: number },
    milliseconds: number,
  ): Promise<{ putAway: () => Promise<void> }> {
    const { world, toys } = this;
    const sidelines = world.stage.camera.showsWhole ? toys.sidelines.peek() : null;
    const rest = sidelines ? restingBarrel(sidelines, state) : onBoard;
    const { scale = 1 } = rest;
    const frames = range(BARREL_FRAMES).map((frame) => barrelFigure(state, frame));
    const piece = world.add({ ...rest, body: frames.slice(0, 1), depthBias: 4 * CELL });
    toys.inUse.value = 'barrel';
    world.sound('barrel', rest, 0.6);
    await world.animator.tween(milliseconds, (progress) => {
      const left = (1 - progress) ** 2;
      piece.body = at(frames, Math.round(left * BARREL_FRAMES) % BARREL_FRAMES);
      piece.x = rest.x - left * scale * 16;
      piece.y = rest.y + left * scale * CELL * (sidelines?.isAbove ? 1.5 : -2);
      piece.z = scale * 50 * left * Math.abs(Math.cos(progress * 8));
      piece.alpha = Math.min(1, progress * 10);
    });
    return {
      async putAway() {
        if (!sidelines)
          await world.animator.play((timeline) =>
            timeline.add(piece, { alpha: 0, delay: 300, duration: 120 }),
          );
        world.remove(piece);
      },
    };
  }
}

function besideTank(cell: Cell, { board }: State): { x: number; y: number; scale: number } {
  const { width, height } = boardSize(board);
  const inwards = { x: cell.x < width / 2 ? 1 : -1, y: cell.y < height / 2 ? 1 : -1 };
  return {
    ...centreOf({ x: cell.x + 1.2 * inwards.x, y: cell.y + inwards.y }),
    scale: Math.min(1.6, Math.max(1, width / 8)),
  };
}
