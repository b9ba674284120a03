import { signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { PENCILS, TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { LINE_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import {
  bunkerHitsLeft,
  enemySideOf,
  sideOfSeat,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Call, Event, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { advance, bearing, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { endOf, lengthOf, withLength, type Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import type { Body } from '@tabletop-tanks/shared/geometry/shape';
import { Graphics, type Container } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import { easeInOut, lerp, rotate } from '../../board/stage';
import { Effects, type Marks, type Piece, type PieceSet, type World } from '../../board/world';
import { Spotlight } from '../../board/world/spotlight';
import { tankDrawing, wreckOf, wreckVariant } from './art/forces';
import { leadOf } from './art/graphite';
import { skipMarks } from './art/ink';
import { SCRIBBLE, scribbleOf } from './art/tanks';
import { callToShow } from './close-call';
import { chip, debrisOf, DoodleEffects } from './doodle-effects';
import { aimingPose, restingPose, type Hand, type Owner } from './hand';
import { markOf } from './notebook';
import { bunkerId, crossesHull, stopOf, targetOf, type PieceId } from './pieces';
import { t } from './text';

type EventOf<Type> = Extract<Event, { type: Type }>;

const ROUND = { cap: 'round', join: 'round' } as const;
/** The pencil swings round by this many degrees as it skids, which uncovers the line and what it hit. */
const SLEW = 65;
const SKIP_HEIGHT = 4;
/** A narrow kill is held under the magnifier for this long before the blast. */
const MAGNIFIED_MS = 420;
const ROCK = '#a9794f';

const ownerOf = ({ pencils, active }: State, seat = active): Owner => ({ seat, pencil: at(pencils, seat) });

/** Stages each event on the page. */
export class Animations {
  /** What is being drawn on the page, until the state has it. */
  readonly layers: readonly Container[];
  readonly isPlaying = signal(false);
  /** The latest flick. Its tank's gun points along it, and the camera keeps it in view. */
  readonly flick = signal<EventOf<'flicked'> | null>(null);
  /** The calls that the magnifier may show for the latest flick, from the moment its line lands. */
  readonly calls = signal<readonly Call[]>([]);
  readonly spotlight: Spotlight;
  private readonly ink = new Graphics();
  private readonly hulks: Marks;
  private readonly effects: Effects;
  private readonly doodles: DoodleEffects;

  constructor(
    private readonly world: World,
    private readonly hand: Hand,
    private readonly pieceOf: PieceSet<PieceId>['get'],
  ) {
    this.hulks = world.marks();
    this.layers = [this.hulks.layer, this.ink];
    this.spotlight = new Spotlight(world.stage);
    this.effects = new Effects(world);
    this.doodles = new DoodleEffects(world, this.effects);
  }

  async play(event: Event, before: State, later: readonly Event[]): Promise<void> {
    this.isPlaying.value = true;
    // The scene brings the pencil back between events, while the flicked one is still falling.
    if (event.type !== 'flicked') this.hand.putAway();
    try {
      await this.stageEvent(event, before, later);
      // The kill that the camera leaned in for will not be staged.
      if (this.world.animator.isSkipping) await this.effects.camera.leanOut();
    } finally {
      if (!this.ink.destroyed) this.ink.clear();
      this.isPlaying.value = false;
    }
  }

  private async stageEvent(event: Event, before: State, later: readonly Event[]): Promise<void> {
    if (event.type === 'placed') await this.place(event, before);
    else if (event.type === 'flicked') await this.flicked(event, before, later);
    else if (event.type === 'moved') await this.move(event, before);
    else if (event.type === 'drowned') await this.drown(event, before);
    else if (event.type === 'judged') await this.judge(event, before);
  }

  /** The pencil hops along the row, and leaves a tank at each stop. */
  private async place({ seat, tanks }: EventOf<'placed'>, before: State): Promise<void> {
    const { world, hand } = this;
    const isTurned = world.stage.isTurned.peek();
    const base = tankDrawing(before.options, seat, isTurned ? -90 : 0);
    const drawn = [];
    for (const place of tanks) {
      const piece = world.add({ ...place, body: null, base, scale: 0 });
      drawn.push(piece);
      hand.hold(ownerOf(before, seat), restingPose(place, sideOfSeat(before.options, seat), isTurned));
      await world.animator.tween(Math.min(110, 600 / tanks.length));
      world.sound('place', place);
      void this.doodles.pop(piece, 0.4);
    }
    await world.animator.tween(200);
    hand.putAway();
    for (const piece of drawn) world.remove(piece);
  }

  private async flicked(event: EventOf<'flicked'>, before: State, later: readonly Event[]): Promise<void> {
    const { world, hand, effects } = this;
    const { line, skipped, seat, action } = event;
    const [start, owner] = [at(line, 0), ownerOf(before, seat)];
    const whole = [...line, ...skipped.slice(1)];
    const [length, unbroken] = [lengthOf(whole), lengthOf(line)];
    const aim = {
      direction: bearing(start, at(line, 1)),
      power: Math.min(1, length / PENCILS[owner.pencil].reach),
    };
    const calls = later.filter((next) => next.type === 'judged');
    const hits = calls.filter(({ verdict }) => verdict === 'kill').map((call) => call.at);
    [this.flick.value, this.calls.value] = [event, calls];
    hand.hold(owner, aimingPose(start, aim));
    this.spotlight.aimAt(start, endOf(line), 14);
    if (hits.length > 0) this.doodles.prepare();
    await (hits.length > 0 ? effects.camera.leanIn([start, ...hits], 26) : world.animator.tween(140));

    const [milliseconds, skips] = [170 + length * 1.7, skipMarks(skipped)];
    const slew = at(line, 1).y > start.y ? 1 : -1;
    world.sound('pencil', start, milliseconds / 1000);
    if (action === 'shoot') {
      this.doodles.star(advance(start, aim.direction, 15), 5.5, 170);
      void this.doodles.pop(this.pieceOf(event.tank), 1.2);
    }
    await world.animator.tween(milliseconds, (progress) => {
      const run = length * (1 - (1 - progress) ** 2);
      const bounced = run > unbroken ? (run - unbroken) / (length - unbroken) : 0;
      const parts = [withLength(line, Math.min(run, unbroken)), ...skips.slice(0, skips.length * bounced)];
      this.draw(parts, { color: leadOf(seat), width: LINE_WIDTH * 1.3 });
      const pose = aimingPose(endOf(withLength(whole, run)), {
        direction: aim.direction + slew * SLEW * progress ** 2,
        power: lerp(aim.power, 1, progress),
      });
      hand.set(pose, SKIP_HEIGHT * Math.abs(Math.sin(bounced * 3 * Math.PI)));
    });
    void hand.drop(slew);
    if (action === 'shoot' && calls.length === 0) this.miss(line, before, skipped.length > 0);
  }

  private draw(lines: readonly Polyline[], style: { color: string; width: number; alpha?: number }): void {
    if (this.ink.destroyed) return;
    this.ink.clear();
    for (const line of lines) this.ink.poly([...line], false).stroke({ ...style, ...ROUND });
  }

  /** A shot that came near nothing ends on a mountain, at the edge, in a bounce, or on bare paper. */
  private miss(line: Polyline, state: State, hasBounced: boolean): void {
    const end = endOf(line);
    const stop = stopOf(state.options, end);
    if (stop === 'mountain') this.knock(end, ROCK);
    else {
      this.world.sound(hasBounced ? 'bounce' : 'miss', end);
      this.doodles.smoke(end, 2.6, stop ? 3 : 1);
    }
    if (crossesHull(state, line)) this.doodles.say(t('cry-hull'), end);
    else this.doodles.say(t(`cry-${stop ?? (hasBounced ? 'bounce' : 'miss')}`), end);
  }

  /** Something hard is struck, and chips of its colour fly. */
  private knock(point: Point, colour: string): void {
    this.world.sound('bounce', point);
    this.effects.camera.shake(0.2);
    this.doodles.star(point, 5, 220);
    this.effects.debris({ ...point, z: 1 }, 5, [chip(colour)], 5);
  }

  /** The tank drives along the line that has just been drawn, as far as `to`. */
  private async drive(tank: number, to: Point, { marks }: State): Promise<Piece> {
    const [piece, { line }] = [this.pieceOf(tank), at(marks, marks.length - 1)];
    const length = Math.max(0, lengthOf(line) - distance(endOf(line), to));
    this.doodles.smoke(piece, 2, 3, 300);
    await this.world.animator.tween(170 + length * 1.5, (progress) => {
      const { x, y } = endOf(withLength(line, length * easeInOut(progress)));
      [piece.x, piece.y] = [x, y];
    });
    [piece.x, piece.y] = [to.x, to.y];
    return piece;
  }

  private async move({ tank, to, met }: EventOf<'moved'>, before: State): Promise<void> {
    const piece = await this.drive(tank, to, before);
    const end = endOf(at(before.marks, before.marks.length - 1).line);
    if (met === 'mountain') this.knock(end, ROCK);
    else this.world.sound(met ? 'bounce' : 'place', to);
    if (met) this.doodles.say(t(met === 'edge' ? 'cry-edge' : 'cry-bump'), to);
    void this.doodles.pop(piece, 1.18);
  }

  private async drown({ tank, at: point }: EventOf<'drowned'>, before: State): Promise<void> {
    const { world, effects } = this;
    const [piece] = await Promise.all([this.drive(tank, point, before), effects.camera.leanIn([point], 40)]);
    world.sound('splash', point);
    effects.splash(point, 6, '#4fa8e6');
    await world.animator.play((timeline) =>
      timeline.add(piece, { scale: 0.5, alpha: 0, duration: 620, ease: 'inBack' }),
    );
    this.doodles.say(t('cry-sunk'), point, { colour: '#9fdcff', isBig: true });
    await world.animator.tween(300);
    await effects.camera.leanOut();
  }

  private async judge(call: EventOf<'judged'>, before: State): Promise<void> {
    const { world, effects, doodles } = this;
    const { seat, body } = targetOf(before, before.active, call);
    if (!body) return;
    const side = enemySideOf(before, before.active);
    const piece = this.pieceOf(call.target === 'bunker' ? bunkerId(side) : call.target);
    const { colour } = seatStyleOf(seat);
    if (call.verdict === 'kill' && callToShow({ calls: this.calls.value })) {
      await world.animator.tween(MAGNIFIED_MS);
      if (!world.animator.isSkipping) this.calls.value = [];
    }
    if (call.verdict === 'miss') {
      world.sound('miss', call.at);
      this.doodles.say(t('cry-near'), body.centre);
      await this.doodles.pop(piece, 0.8);
    } else if (call.verdict === 'nick') {
      world.sound('hit', call.at);
      doodles.star(call.at, 6.5, 300);
      effects.debris({ ...call.at, z: 1 }, 5, [chip(colour)], 4);
      this.doodles.say(t('cry-nick'), body.centre, { colour: '#ffd34d' });
      await Promise.all([this.doodles.pop(piece, 1.25), world.animator.tween(320)]);
    } else if (call.target === 'bunker' && bunkerHitsLeft(before, side) > 1) {
      world.sound('crumble', call.at);
      effects.camera.shake(0.55);
      doodles.explosion(call.at, 11);
      effects.debris({ ...call.at, z: 1 }, 7, [chip(colour)], 9);
      await Promise.all([this.doodles.pop(piece, 1.15), world.animator.tween(420)]);
      this.doodles.say(t('cry-bunker'), body.centre, { colour: '#ffd34d' });
      await effects.camera.leanOut();
    } else await this.kill(piece, body, seat, before);
  }

  private async kill(victim: Piece, body: Body, seat: Seat, before: State): Promise<void> {
    const { world, hand } = this;
    const { centre, radius } = body;
    const scribble = async (): Promise<void> => {
      const { rotation } = world.stage.projection.peek();
      const line = scribbleOf(radius, wreckVariant(centre)).map((point) => {
        const { x, y } = rotate(point, -rotation);
        return { x: centre.x + x, y: centre.y + y };
      });
      const pose = (tip: Point) =>
        restingPose(tip, sideOfSeat(before.options, before.active), rotation !== 0);
      hand.hold(ownerOf(before), pose(at(line, 0)));
      await world.animator.tween(90);
      world.sound('scribble', centre, 0.5);
      await world.animator.tween(500, (progress) => {
        const drawn = withLength(line, lengthOf(line) * progress);
        this.draw([drawn], { color: SCRIBBLE.colour, width: SCRIBBLE.width, alpha: SCRIBBLE.alpha });
        hand.set(pose(endOf(drawn)));
      });
      hand.putAway();
    };
    await this.effects.kill({
      at: centre,
      size: radius + TANK_WIDTH / 2,
      debris: debrisOf(seatStyleOf(seat).colour),
      onBlast: () => {
        victim.alpha = 0;
        this.hulks.show([markOf(wreckOf(body, seat, false), world.stage.isTurned.peek())]);
      },
      explode: () => this.doodles.explosion(centre, radius + 25),
      aftermath: scribble,
      verdict: t('cry-kill'),
    });
    this.hulks.show([]);
  }
}
