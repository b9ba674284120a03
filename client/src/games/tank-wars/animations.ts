import type { Signal } from '@preact/signals';
import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import { TABLE_CENTRE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { BLAST_RADIUS, fieldRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { baseRadius, has } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { pathLength, poseAlong } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import type { Aimed, Event, State, Struck, Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import {
  advance,
  bearing,
  between,
  distance,
  toDegrees,
  type Point,
} from '@tabletop-tanks/shared/geometry/point';
import { polygonOf } from '@tabletop-tanks/shared/geometry/shape';
import { takeWhile } from 'es-toolkit';
import type { Vector } from '../../board/art/model';
import { seatStyleOf } from '../../board/art/seat-style';
import { easeInOut, type Disc } from '../../board/stage';
import { Effects, type Mark, type Marks, type PieceSet, type World } from '../../board/world';
import { Spotlight } from '../../board/world/spotlight';
import { EMP_COLOUR, SHIELD_COLOUR } from './art/bricks';
import { debrisOf, studOf, tankFigures } from './art/tank';
import { muzzleOf } from './art/turret';
import { FeltDice } from './dice';
import { apparentScale, enlargement, footprintOf } from './footprint';
import { isStanding } from './pieces';
import { landingOf, tracksOf } from './remains';
import { t } from './text';

const LINT = '#b9c9a8';
/** In inches. */
const LONG_SHOT = 13;

const isKill = (event: Event): boolean => event.type === 'struck' && event.hitPoints === 0;
const isOfSameAttack = ({ type }: Event): boolean =>
  type === 'struck' || type === 'destroyed' || type === 'disabled';

export class Animations {
  readonly spotlight: Spotlight;
  readonly effects: Effects;
  private dice: FeltDice | null = null;

  constructor(
    private readonly world: World,
    private readonly tanks: PieceSet<number>,
    /** For the tracks that a tank is making now. */
    private readonly freshTracks: Marks,
    /** Set to an event's result at the moment when it takes effect. */
    private readonly staged: Signal<State | null>,
  ) {
    this.effects = new Effects(world);
    this.spotlight = new Spotlight(world.stage);
  }

  async play(event: Event, before: State, after: State, later: readonly Event[]): Promise<void> {
    const rest = takeWhile(later, isOfSameAttack);
    await this.stage(event, before, after, rest);
    if (rest.length > 0) return;
    void this.dice?.pickUp();
    this.dice = null;
  }

  private async stage(event: Event, before: State, after: State, rest: readonly Event[]): Promise<void> {
    const { effects, world } = this;
    switch (event.type) {
      case 'placed':
        return this.place(livingTanks(after, event.seat), after);
      case 'moved':
        return this.drive(event, before);
      case 'aimed':
        return this.attack(event, before, after, rest);
      case 'struck':
        return this.strike(event, before, after);
      case 'smoked': {
        const tank = this.discOf(at(before.tanks, event.tank));
        world.sound('smoke', tank);
        effects.dust(tank, 1.4 * tank.radius, '#f4f4f0', 16);
        await world.animator.tween(220);
        this.staged.value = after;
        return world.animator.tween(250);
      }
      case 'pulsed': {
        const tank = at(before.tanks, event.tank);
        world.sound('zap', tank.pose);
        for (const delay of [0, 140, 280]) effects.ring(tank.pose, fieldRadius(tank), EMP_COLOUR, 520, delay);
        return world.animator.tween(420);
      }
      case 'held': {
        const [{ centre, radius }, { light }] = [
          at(objectivesOf(before.options), event.place),
          seatStyleOf(event.seat),
        ];
        world.sound('score', centre);
        effects.ring(centre, radius * 1.3, light);
        void effects.caption(`+${event.points}`, centre, 4, { colour: light, isBig: true });
        return world.animator.tween(500);
      }
      case 'fled': {
        const [tank] = livingTanks(before, event.seat);
        const point = tank === undefined ? TABLE_CENTRE : at(before.tanks, tank).pose;
        return effects.caption(t('ran-away', { points: event.points }), point, 4, { colour: '#ffb09e' });
      }
      // The blow has shown these already.
      case 'destroyed':
      case 'disabled':
        return;
      // A party's rounds have their own staging.
      case 'bumped':
      case 'revived':
      case 'scored':
      case 'turn':
      case 'measured':
      case 'left':
      case 'ended':
        return;
    }
  }

  discOf(tank: Tank): Disc {
    return footprintOf(tank, apparentScale(this.world.stage));
  }

  /** Tanks are set down one after another, the last of them within `spread` milliseconds. */
  async place(tanks: readonly number[], after: State, spread = 450): Promise<void> {
    this.staged.value = after;
    const landings = tanks.map(async (tank, index, { length }) => {
      const [piece, disc] = [this.tanks.get(tank), this.discOf(at(after.tanks, tank))];
      piece.alpha = 0;
      await this.world.animator.tween((spread * index) / length);
      await this.world.animator.play((timeline) =>
        timeline
          .add(piece, { z: [3 * disc.radius, 0], duration: 200, ease: 'inQuad' })
          .add(piece, { alpha: 1, duration: 90 }, 0),
      );
      this.world.sound('place', disc);
      this.effects.dust(disc, disc.radius, LINT, 4);
    });
    await Promise.all(landings);
  }

  private async drive(event: Extract<Event, { type: 'moved' }>, before: State): Promise<void> {
    const [duration, moveTo] = [260 + pathLength(event.path) * 50, this.driver(event, before)];
    this.world.sound('engine', this.tanks.get(event.tank), duration / 1000);
    await this.world.animator.tween(duration, (progress) =>
      this.freshTracks.show(moveTo(easeInOut(progress))),
    );
    this.freshTracks.show([]);
  }

  /** Returns a function that puts the tank at a share of its drive, and gives its tracks so far. */
  driver(event: Extract<Event, { type: 'moved' }>, before: State): (share: number) => Mark[] {
    const [piece, tank] = [this.tanks.get(event.tank), at(before.tanks, event.tank)];
    const [length, { radius }] = [pathLength(event.path), this.discOf(tank)];
    let puffs = 0;
    return (share) => {
      const pose = poseAlong(tank.pose, event.path, event.radius, length * share);
      Object.assign(piece, pose, {
        squash: 0.035 * Math.sin(share * Math.PI) * Math.sin(share * length * 4),
      });
      for (; puffs < share * length; puffs++)
        this.effects.dust(advance(pose, pose.heading + 180, 0.8 * radius), 0.45 * radius, LINT, 1);
      return tracksOf({ event, before }, share);
    };
  }

  /** The turret turns and the dice roll, and then the weapon fires. It ends as the blow is about to land. */
  private async attack(event: Aimed, before: State, after: State, rest: readonly Event[]): Promise<void> {
    const { effects, world } = this;
    const [piece, shooter] = [this.tanks.get(event.tank), at(before.tanks, event.tank)];
    const [from, to] = [this.discOf(shooter), this.discOf(at(before.tanks, event.target))];
    const others = [
      ...livingTanks(before).map((tank) => this.discOf(at(before.tanks, tank))),
      ...before.options.map.obstacles
        .map(polygonOf)
        .map(({ centre, radius }) => ({ ...centre, radius: 0.8 * radius })),
    ];
    const blow = rest.find((each) => each.type === 'struck');
    const dice = (this.dice = new FeltDice(world, effects, event, blow, [from, to], others));
    const kills = rest.some(isKill);
    if (kills) effects.prepareKill(debrisOf(at(before.tanks, event.target).seat));
    await Promise.all([
      dice.throwToHit(),
      world.animator.tween(blow ? 200 : 0).then(() => dice.throwDamage()),
      event.weapon !== 'emp' && effects.aim(piece, to),
    ]);
    if (kills) {
      await world.animator.tween(200);
      // Only now, or the camera would give the dice away.
      this.spotlight.aimAt(from, to, 1.5 * to.radius);
      await Promise.all([dice.pickUp(), effects.camera.leanIn([from, to], 3.4 * to.radius)]);
    }
    if (blow) void world.animator.tween(250).then(() => dice.pickUp());
    this.staged.value = after;
    await Promise.all([
      event.weapon === 'gun' && this.fire(event, before),
      event.weapon === 'close' && this.lunge(event, from, to),
      // The camera follows a long shot.
      kills &&
        distance(from, to) > LONG_SHOT &&
        effects.camera.leanIn([between(from, to, 0.55), to], 3.2 * to.radius),
    ]);
    if (event.hit) return;
    this.miss(event, before);
    await world.animator.tween(520);
  }

  miss(event: Aimed, before: State): void {
    const { effects, world } = this;
    const to = this.discOf(at(before.tanks, event.target));
    const landing = event.weapon === 'gun' ? landingOf(event, before) : to;
    if (event.weapon === 'gun') {
      world.sound('miss', landing);
      effects.dust(landing, 0.8 * to.radius, LINT, 8);
      effects.ring(landing, to.radius, '#f6f1e2');
    }
    void effects.caption(t('miss'), landing, to.radius, { colour: '#e8ecec' });
  }

  /** The shell's flight takes at most `longest` milliseconds. */
  async fire(event: Aimed, before: State, longest = Infinity): Promise<void> {
    const { effects, world } = this;
    const [piece, shooter, victim] = [
      this.tanks.get(event.tank),
      at(before.tanks, event.tank),
      at(before.tanks, event.target),
    ];
    const [{ design }, { radius: size }, target] = [shooter, this.discOf(shooter), this.discOf(victim)];
    const [muzzle, stud] = [muzzleOf(design), studOf(design) * piece.scale];
    const reach = Math.min(muzzle.x * stud, distance(piece, target) / 2);
    const from: Vector = { ...advance(piece, bearing(piece, target), reach), z: muzzle.z * stud };
    const to = event.hit
      ? { x: target.x, y: target.y, z: 0.5 * target.radius }
      : { ...landingOf(event, before), z: 0 };
    const [gap, isLobbed] = [distance(from, to), has(design, 'artillery-cannon')];
    const isBurst = has(design, 'automatic-fire') && !event.rocketSpent;
    const shot = {
      from,
      to,
      size: size * (isBurst ? 0.7 : 1),
      milliseconds: Math.min(longest, (isLobbed || event.rocketSpent ? 330 : 170) + gap * 15),
      arc: isLobbed ? gap * 0.45 : 0,
      smokes: event.rocketSpent,
    };
    const shots = (isBurst ? [0, 90, 180] : [0]).map(async (delay) => {
      await world.animator.tween(delay);
      world.sound(event.rocketSpent ? 'rocket' : 'shot', from);
      effects.kick(piece, from, shot.size);
      await effects.shell(shot);
    });
    await Promise.all(shots);
    if (!event.hit || !has(design, 'explosive-shell')) return;
    effects.ring(to, baseRadius(victim.design) + BLAST_RADIUS, '#ff9d2e', 600);
    effects.fireball(to, 0.7 * target.radius, 6);
  }

  /** A tank throws itself at its target with its saw, and backs off. */
  async lunge({ tank, hit }: Aimed, from: Disc, to: Disc): Promise<void> {
    const { effects, world } = this;
    const piece = this.tanks.get(tank);
    const move = (length: number, duration: number, ease: string): Promise<void> =>
      world.animator.play((timeline) =>
        timeline.add(piece, { ...advance(from, bearing(from, to), length), duration, ease }),
      );
    world.sound('saw', from, 0.6);
    await move(-0.35 * from.radius, 160, 'outQuad');
    await move(0.3 * from.radius, 90, 'inQuad');
    if (hit) {
      effects.sparks({ ...between(from, to, 0.55), z: 0.6 * to.radius }, to.radius, 18);
      await world.animator.tween(160);
    }
    const back = move(0, 200, 'outQuad');
    if (!hit) await back;
  }

  /** The point above or below this one on the screen that is further from the living tanks. */
  private clearOfTanks(point: Point, size: number, state: State): Point {
    const down = 90 - toDegrees(this.world.stage.projection.peek().rotation);
    const poses = state.tanks.filter(isStanding).map(({ pose }) => pose);
    const spots = [-3.6, 2.4].map((share) => advance(point, down, share * size));
    return maxBy(spots, (spot) => Math.min(...poses.map((pose) => distance(pose, spot))));
  }

  /** A destroyed tank's turret is blown into the air. */
  async throwTurret(victim: Tank, size: number): Promise<void> {
    const { turret: body } = tankFigures(victim);
    const scale = enlargement(victim.design, apparentScale(this.world.stage));
    const turret = this.world.add({ ...victim.pose, body, scale, depthBias: 100 });
    await this.world.animator.tween(900, (progress) =>
      Object.assign(turret, {
        z: 19 * size * progress * (1 - progress),
        heading: victim.pose.heading + 200 * progress,
      }),
    );
    this.world.remove(turret);
  }

  /** A blow lands. A kill is staged here, so that the score changes only after it. */
  async strike(event: Struck, before: State, after: State): Promise<void> {
    const { effects, world } = this;
    const [piece, victim] = [this.tanks.get(event.victim), at(before.tanks, event.victim)];
    const { radius: size, ...point } = this.discOf(victim);
    const [middle, heading] = [
      { ...point, z: 0.6 * size },
      bearing(at(before.tanks, event.tank).pose, point),
    ];
    for (const { projector } of event.shields) {
      const tank = at(before.tanks, projector);
      world.sound('shield', tank.pose);
      effects.ring(tank.pose, fieldRadius(tank), SHIELD_COLOUR, 600);
    }
    if (isKill(event)) {
      const onBlast = (): void => {
        this.staged.value = after;
        void this.throwTurret(victim, size);
      };
      await effects.kill({
        at: point,
        size,
        debris: debrisOf(victim.seat),
        onBlast,
        verdict: t('destroyed'),
        verdictAt: this.clearOfTanks(point, size, after),
      });
      const { seat, pose } = at(before.tanks, event.tank);
      const gain = Math.round(event.score) - Math.round(at(before.scores, seat));
      if (gain > 0) void effects.caption(`+${gain}`, pose, 2 * size, { isBig: true });
      return;
    }
    if (event.result === 0) {
      world.sound('bounce', point);
      effects.sparks(middle, size * 0.8, 7, heading + 150, '#dff0ff');
      effects.ring(point, size * 1.5, '#dfe8f0', 300);
      if (event.cause === 'gun')
        void effects.shell({
          from: middle,
          to: { ...advance(point, heading + 115, 4 * size), z: 3 * size },
          size: 0.6 * size,
          milliseconds: 300,
          colour: '#dff0ff',
        });
      void effects.caption(t(event.cause === 'emp' ? 'resisted' : 'bounced'), point, 2.2 * size, {
        colour: '#bfe0ff',
      });
    } else if (event.cause === 'emp') {
      world.sound('zap', point);
      effects.flash(middle, size, EMP_COLOUR);
      effects.sparks(middle, size * 0.8, 14, undefined, EMP_COLOUR);
      void effects.jolt(piece, size / 2);
      void effects.caption(t('disabled'), point, 2.2 * size, { colour: EMP_COLOUR });
    } else {
      world.sound('wound', point);
      this.staged.value = after;
      effects.camera.shake(0.3);
      effects.fireball(middle, size * 0.4, 4);
      effects.sparks(middle, size * 0.8, 8, heading);
      effects.debris(middle, size * 0.8, debrisOf(victim.seat), Math.min(6, 1 + event.result), heading);
      void effects.jolt(piece, size);
      await world.animator.tween(140);
      void effects.caption(`−${event.result}`, point, 2.2 * size, { colour: '#ffb09e', isBig: true });
    }
    await world.animator.tween(event.cause === 'blast' ? 250 : 520);
  }
}
