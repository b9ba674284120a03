import type { Signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { apply } from '@tabletop-tanks/shared/games/tank-wars/rules/apply';
import type { Aimed, Event, State, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { bearing, shortestTurn } from '@tabletop-tanks/shared/geometry/point';
import { groupBy, sortBy } from 'es-toolkit';
import { Graphics } from 'pixi.js';
import type { RoundStaging } from '../../../board/playback/round';
import { easeInOut, type Disc } from '../../../board/stage';
import type { Marks, PieceSet, World } from '../../../board/world';
import { Animations } from '../animations';
import { debrisOf } from '../art/tank';
import { apparentScale } from '../footprint';
import { drawSights } from '../guides';
import { t } from '../text';
import { totalBlows } from './blows';

const MILLISECONDS = { drive: 880, aim: 300, flight: 300, blast: 580, landing: 150 };
/** The encore is played at half speed. */
const ENCORE_MS = { lean: 110, flight: 140, blast: 210 };

const after = (before: State, events: readonly Event[]): State => events.reduce(apply, before);

/** One shot for each attacker. Automatic Fire's two attacks are one burst, which hits if either does. */
function shotsIn(events: readonly Event[]): Aimed[] {
  const aimed = events.filter((event) => event.type === 'aimed');
  return Object.values(groupBy(aimed, ({ tank }) => tank)).map(
    (own) => own.find(({ hit }) => hit) ?? at(own, 0),
  );
}

/** Stages a party's rounds: all tanks drive at once, and then all fire at once. */
export class RoundAnimations implements RoundStaging<Types> {
  /** Who is aiming at whom. */
  readonly sights = new Graphics();
  /** What one tank does is animated as in any other match. */
  readonly single: Animations;

  constructor(
    private readonly world: World,
    private readonly tanks: PieceSet<number>,
    private readonly freshTracks: Marks,
    private readonly staged: Signal<State | null>,
  ) {
    this.single = new Animations(world, tanks, freshTracks, staged);
  }

  readonly isAttack = ({ type }: Event): boolean => type === 'held' || type === 'aimed';

  readonly moves = async (events: readonly Event[], before: State): Promise<void> => {
    const { world, single } = this;
    const bumps = sortBy(
      events.filter((event) => event.type === 'bumped'),
      ['share'],
    );
    const drives = events
      .filter((event) => event.type === 'moved')
      .map((event) => ({
        moveTo: single.driver(event, before),
        // A tank that bumps has driven all of its logged path by this share of the time.
        end: bumps.find(({ tank }) => tank === event.tank)?.share ?? 1,
      }));
    world.sound('engine', at(before.tanks, 0).pose, MILLISECONDS.drive / 1000);
    let shown = 0;
    await world.animator.tween(MILLISECONDS.drive, (progress) => {
      const share = easeInOut(progress);
      this.freshTracks.show(drives.flatMap(({ moveTo, end }) => moveTo(Math.min(1, share / end))));
      for (; shown < bumps.length && at(bumps, shown).share <= share; shown++)
        this.bump(at(bumps, shown).tank, before, bumps[shown - 1]?.share !== at(bumps, shown).share);
    });
    this.freshTracks.show([]);
  };

  readonly attacks = async (events: readonly Event[], before: State): Promise<void> => {
    const { world, single } = this;
    const shots = shotsIn(events);
    for (const event of events) {
      if (event.type === 'held') void single.play(event, before, before, []);
      if (event.type === 'destroyed') single.effects.prepareKill(debrisOf(event.tank));
    }
    await this.aimAll(shots, before, MILLISECONDS.aim);
    await this.fireAll(shots, before, MILLISECONDS.flight);
    for (const shot of shots) if (!shot.hit) single.miss(shot, before);
    this.land(events, before, () => true);
    await world.animator.tween(MILLISECONDS.blast);
  };

  readonly encore = async (seat: Seat, events: readonly Event[], before: State): Promise<void> => {
    const { camera } = this.single.effects;
    const shots = shotsIn(events).filter(({ tank }) => tank === seat);
    const victims = events.flatMap((event) =>
      event.type === 'struck' && event.tank === seat ? [event.victim] : [],
    );
    const points = [seat, ...victims].map((tank) => at(before.tanks, tank).pose);
    await Promise.all([
      camera.leanIn(points, 3.5, ENCORE_MS.lean),
      this.aimAll(shots, before, ENCORE_MS.lean),
    ]);
    await this.fireAll(shots, before, ENCORE_MS.flight);
    this.land(events, before, (victim) => victims.includes(victim));
    await this.world.animator.tween(ENCORE_MS.blast);
    await camera.leanOut(ENCORE_MS.lean);
  };

  readonly returns = (events: readonly Event[], before: State): Promise<void> => {
    const tanks = events.flatMap((event) => (event.type === 'revived' ? [event.tank] : []));
    return this.single.place(tanks, after(before, events), MILLISECONDS.landing);
  };

  /** Two tanks that bump each other share one caption. */
  private bump(tank: number, before: State, hasCaption: boolean): void {
    const { effects } = this.single;
    const [piece, { radius }] = [this.tanks.get(tank), this.single.discOf(at(before.tanks, tank))];
    const point = { x: piece.x, y: piece.y };
    this.world.sound('bounce', point);
    effects.sparks({ ...point, z: 0.5 * radius }, radius, 6, piece.heading);
    void effects.jolt(piece, radius);
    if (hasCaption) void effects.caption(t('bump'), point, 1.5 * radius, { colour: '#e8ecec' });
  }

  private async aimAll(shots: readonly Aimed[], { tanks }: State, duration: number): Promise<void> {
    const { world, sights } = this;
    if (sights.destroyed) return;
    const turrets = shots.map(({ tank, target }) => {
      const [piece, from, to] = [this.tanks.get(tank), at(tanks, tank), at(tanks, target)];
      drawSights(sights, from, this.single.discOf(to), 1 / apparentScale(world.stage));
      return {
        piece,
        start: piece.aim,
        turn: shortestTurn(bearing(from.pose, to.pose) - piece.heading - piece.aim),
      };
    });
    await world.animator.tween(duration, (progress) => {
      for (const { piece, start, turn } of turrets) piece.aim = start + turn * easeInOut(progress);
    });
  }

  private async fireAll(shots: readonly Aimed[], before: State, flight: number): Promise<void> {
    const { single, sights } = this;
    const discOf = (tank: number): Disc => single.discOf(at(before.tanks, tank));
    await Promise.all(
      shots.map((shot) =>
        shot.weapon === 'gun'
          ? single.fire(shot, before, flight)
          : single.lunge(shot, discOf(shot.tank), discOf(shot.target)),
      ),
    );
    if (!sights.destroyed) sights.clear();
  }

  /** Shows the total of the blows on each of these victims, all at once. */
  private land(events: readonly Event[], before: State, isShown: (victim: number) => boolean): void {
    const { effects } = this.single;
    const blows = events.filter((event) => event.type === 'struck').filter(({ victim }) => isShown(victim));
    const [result, totals] = [after(before, blows), totalBlows(blows, ({ victim }) => victim)];
    for (const blow of totals) {
      if (blow.hitPoints === 0) this.destroy(blow.victim, before);
      else void this.single.strike(blow, before, result);
    }
    this.staged.value = result;
    if (totals.some(({ hitPoints }) => hitPoints === 0)) effects.camera.shake(0.8);
  }

  /** A lighter blast than a lone kill's, since there may be eight. */
  private destroy(tank: number, before: State): void {
    const [{ effects }, victim] = [this.single, at(before.tanks, tank)];
    const { radius, ...point } = this.single.discOf(victim);
    const centre = { ...point, z: 0.5 * radius };
    this.world.sound('blast', point);
    effects.ring(point, 2.5 * radius, '#fff3d0');
    effects.fireball(centre, 0.85 * radius, 6);
    effects.flash(centre, 1.4 * radius, '#ffb23e');
    effects.debris(centre, 0.8 * radius, debrisOf(victim.seat), 8);
    void this.single.throwTurret(victim, 0.6 * radius);
  }
}
