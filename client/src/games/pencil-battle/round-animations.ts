import { signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { bodyOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Event, State, Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { advance, bearing, distance } from '@tabletop-tanks/shared/geometry/point';
import { endOf, lengthOf, withLength } from '@tabletop-tanks/shared/geometry/polyline';
import { uniq } from 'es-toolkit';
import { Graphics, type Container } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import type { RoundStaging } from '../../board/playback/round';
import { easeInOut } from '../../board/stage';
import { Effects, type Marks, type PieceSet, type World } from '../../board/world';
import { facingOf, tankDrawing, wreckOf } from './art/forces';
import { leadOf } from './art/graphite';
import { debrisOf, DoodleEffects } from './doodle-effects';
import { flicksIn, type Flicked } from './flicks';
import { aimingPose, Hand } from './hand';
import { markOf } from './notebook';
import type { PieceId } from './pieces';
import { t } from './text';

const MILLISECONDS = { poise: 200, line: 380, drive: 420, blast: 720, pop: 350 };
/** A line in flight is bolder than it will be on the page, so that eight can be followed at once. */
const FLYING_WIDTH = 1.3;
const GOLD = { colour: '#ffd34d' };

/** Stages a party's rounds: every pencil flicks at once. */
export class RoundAnimations implements RoundStaging<Types> {
  readonly layers: readonly Container[];
  /** The flicks of the act on screen. Their tanks' guns point along them. */
  readonly flicks = signal<readonly Flicked[]>([]);
  private readonly ink = new Graphics();
  private readonly hulks: Marks;
  private readonly effects: Effects;
  private readonly doodles: DoodleEffects;
  private readonly hands = new Map<Seat, Hand>();

  constructor(
    private readonly world: World,
    private readonly pieceOf: PieceSet<PieceId>['get'],
  ) {
    this.hulks = world.marks();
    this.layers = [this.hulks.layer, this.ink];
    this.effects = new Effects(world);
    this.doodles = new DoodleEffects(world, this.effects);
  }

  readonly isAttack = (event: Event): boolean => event.type === 'flicked' && event.action === 'shoot';

  readonly moves = async (events: readonly Event[], before: State): Promise<void> => {
    const flicks = flicksIn(events);
    await this.flickAll(flicks, before, MILLISECONDS.poise / 2);
    await Promise.all(flicks.map((flick) => this.drive(flick)));
    this.tidy();
  };

  readonly attacks = async (events: readonly Event[], before: State): Promise<void> => {
    const flicks = flicksIn(events);
    this.doodles.prepare();
    await this.flickAll(flicks, before, MILLISECONDS.poise);
    const victims = this.strike(flicks, before, 13);
    for (const { calls } of flicks)
      for (const { verdict, target, at: point } of calls)
        if (verdict === 'nick' && !victims.includes(Number(target))) {
          this.doodles.star(point, 6.5, 300);
          this.doodles.say(t('cry-nick'), point, GOLD);
        }
    for (const event of events) if (event.type === 'dodged') this.dodge(event, before);
    if (victims.length === 0) this.world.sound('miss', endOf(at(flicks, 0).line));
    await this.world.animator.tween(MILLISECONDS.blast);
    this.tidy();
  };

  readonly encore = async (seat: Seat, events: readonly Event[], before: State): Promise<void> => {
    const flicks = flicksIn(events).filter((flick) => flick.seat === seat);
    const points = flicks.flatMap(({ line, calls }) => [at(line, 0), ...calls.map((call) => call.at)]);
    void this.effects.camera.leanIn(points, 20, 150);
    await this.flickAll(flicks, before, 0);
    this.strike(flicks, before, 24);
    await this.world.animator.tween(250);
    await this.effects.camera.leanOut(120);
    this.tidy();
  };

  readonly returns = async (events: readonly Event[], before: State): Promise<void> => {
    const { world } = this;
    const turn = world.stage.isTurned.peek() ? -90 : 0;
    const pieces = events.flatMap((event) => {
      if (event.type !== 'revived') return [];
      const { seat } = at(before.tanks, event.tank);
      this.effects.ring(event.at, 2 * TANK_WIDTH, seatStyleOf(seat).colour);
      const base = tankDrawing(before.options, seat, turn, {
        facing: facingOf(before.options, seat, event.at),
      });
      return [world.add({ ...event.at, body: null, base })];
    });
    await Promise.all([
      ...pieces.map((piece) => this.doodles.pop(piece, 0.2)),
      world.animator.tween(MILLISECONDS.pop),
    ]);
    for (const piece of pieces) world.remove(piece);
  };

  private async flickAll(flicks: readonly Flicked[], { pencils }: State, poiseMs: number): Promise<void> {
    const { world, ink } = this;
    this.flicks.value = flicks;
    const strokes = flicks.map((flick) => {
      const { seat, line } = flick;
      const [hand, aim] = [this.handOf(seat), { direction: bearing(at(line, 0), at(line, 1)), power: 0.5 }];
      hand.hold({ seat, pencil: at(pencils, seat) }, aimingPose(at(line, 0), aim));
      return { ...flick, hand, aim };
    });
    await world.animator.tween(poiseMs);
    for (const { action, line, aim } of strokes) {
      world.sound('pencil', at(line, 0), MILLISECONDS.line / 1000);
      if (action === 'shoot') this.doodles.star(advance(at(line, 0), aim.direction, 15), 5.5, 170);
    }
    await world.animator.tween(MILLISECONDS.line, (progress) => {
      if (ink.destroyed) return;
      ink.clear();
      for (const { seat, line, hand, aim } of strokes) {
        const drawn = withLength(line, lengthOf(line) * (1 - (1 - progress) ** 2));
        ink
          .poly(drawn, false)
          .stroke({ color: leadOf(seat), width: FLYING_WIDTH, cap: 'round', join: 'round' });
        hand.set(aimingPose(endOf(drawn), aim));
      }
    });
    for (const { hand } of strokes) hand.putAway();
  }

  private handOf(seat: Seat): Hand {
    const hand = this.hands.get(seat) ?? new Hand(this.world);
    this.hands.set(seat, hand);
    return hand;
  }

  private async drive({ tank, line, end }: Flicked): Promise<void> {
    if (!end) return;
    const { world, doodles } = this;
    const [piece, to] = [this.pieceOf(tank), end.type === 'moved' ? end.to : end.at];
    const length = Math.max(0, lengthOf(line) - distance(endOf(line), to));
    doodles.smoke(piece, 2, 3, 300);
    await world.animator.tween(MILLISECONDS.drive, (progress) =>
      Object.assign(piece, endOf(withLength(line, length * easeInOut(progress)))),
    );
    Object.assign(piece, to);
    if (end.type === 'drowned') {
      world.sound('splash', to);
      this.effects.splash(to, 6, '#4fa8e6');
      doodles.say(t('cry-sunk'), to, { colour: '#9fdcff' });
      piece.alpha = 0;
    } else if (end.met) {
      world.sound('bounce', to);
      doodles.say(t(end.met === 'edge' ? 'cry-edge' : 'cry-bump'), to);
    }
  }

  /** Blows up every tank that these shots kill, and returns those tanks. */
  private strike(flicks: readonly Flicked[], before: State, size: number): number[] {
    const { world, effects } = this;
    const victims = uniq(
      flicks.flatMap(({ calls }) =>
        calls.flatMap(({ verdict, target }) => (verdict === 'kill' ? [Number(target)] : [])),
      ),
    );
    const wrecks = victims.map((tank) => {
      const [{ seat }, body] = [at(before.tanks, tank), bodyOf(before, tank)];
      this.pieceOf(tank).alpha = 0;
      world.sound('blast', body.centre);
      this.doodles.explosion(body.centre, size);
      effects.debris({ ...body.centre, z: 2 }, TANK_WIDTH * 0.7, debrisOf(seatStyleOf(seat).colour), 5);
      return markOf(wreckOf(body, seat, false), world.stage.isTurned.peek());
    });
    this.hulks.show(wrecks);
    if (victims.length > 0) effects.camera.shake(0.7);
    return victims;
  }

  private dodge({ tank, at: left }: Extract<Event, { type: 'dodged' }>, { tanks }: State): void {
    this.effects.ring(left, TANK_WIDTH, seatStyleOf(at(tanks, tank).seat).colour);
    void this.doodles.pop(this.pieceOf(tank), 1.3);
    this.doodles.say(t('cry-dodge'), at(tanks, tank).at, { colour: '#9cf0b4' });
  }

  private tidy(): void {
    if (this.ink.destroyed) return;
    this.ink.clear();
    this.hulks.show([]);
    this.flicks.value = [];
  }
}
