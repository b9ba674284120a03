import { at } from '@tabletop-tanks/shared/basics/lists';
import { BLAST_RADIUS, fieldRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { baseRadius, has } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { pathLength, poseAlong } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import type { Aimed, Event, State, Struck } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { advance, bearing, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { Container } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import { easeInOut, FLAME, type Effects, type SpriteKit, type Stage, type Tags } from '../../board/stage';
import { centredBox, label } from '../../ui/canvas';
import { EMP_COLOUR } from './art/tank';
import { footprintOf } from './footprint';
import type { Models } from './models';
import { t } from './text';
import { CLASH_MS, TUMBLE_MS } from './tray';

const DUST = ['#b9c9a8', '#8fa583', '#dfe6d4'];

export class Animations {
  constructor(
    private readonly stage: Stage,
    private readonly effects: Effects,
    private readonly models: Models,
    private readonly tags: Tags,
    private readonly captions: SpriteKit,
  ) {}

  async play(event: Event, before: State): Promise<void> {
    if (event.type === 'held') {
      const { centre } = at(objectivesOf(before.options), event.place);
      return this.caption(`+${event.points}`, centre, seatStyleOf(event.seat).light);
    }
    if (!('tank' in event)) return;
    const { pose, design, seat } = at(before.tanks, event.tank);
    const { radius } = footprintOf({ pose, design }, this.scale);
    switch (event.type) {
      case 'moved': {
        const length = pathLength(event.path);
        this.tags.hide(event.tank);
        return this.effects.tween(300 + length * 70, (progress) =>
          this.models.place(
            event.tank,
            poseAlong(pose, event.path, event.radius, length * easeInOut(progress)),
          ),
        );
      }
      case 'smoked':
        return this.effects.burst(pose, radius * 2, ['#fff', '#d8dcdc', '#b3b8b8'], 'puffs');
      case 'pulsed':
        return this.effects.ring(pose, fieldRadius({ design }), EMP_COLOUR);
      case 'aimed':
        return this.aim(event, before);
      case 'struck':
        return this.strike(event, before);
      case 'destroyed':
        this.models.hide(event.tank);
        this.tags.hide(event.tank);
        void this.caption(t('destroyed'), pose, '#ffd34d');
        void this.effects.ring(pose, radius * 3, '#fff');
        void this.effects.burst(
          pose,
          radius * 2.6,
          [seatStyleOf(seat).colour, seatStyleOf(seat).light, '#8d949b'],
          'chips',
        );
        return this.effects.burst(pose, radius * 2, FLAME, 'puffs');
      case 'disabled':
        return this.caption(t('disabled'), pose, EMP_COLOUR);
    }
  }

  private get scale(): number {
    return this.stage.projection.peek().scale;
  }

  private caption(text: string, point: Point, colour: string): Promise<void> {
    const { scale, rotation } = this.stage.projection.peek();
    const size = Math.max(1, this.stage.leastText.peek() / 14);
    const holder = new Container({ position: point, rotation: -rotation, scale: size / scale });
    const sprite = holder.addChild(
      this.captions.sprite(`${text} ${colour}`, centredBox(130, 32), (pen) =>
        label(pen, text, 0, 0, 20, colour, '#14180f'),
      ),
    );
    return this.effects.show(holder, 750, (item, progress) => {
      sprite.y = -14 - 20 * progress;
      item.alpha = Math.min(1, (1 - progress) * 4);
    });
  }

  private async aim({ tank, target, weapon, hit, rocketSpent }: Aimed, { tanks }: State): Promise<void> {
    const [shooter, victim] = [at(tanks, tank), at(tanks, target)];
    const heading = bearing(shooter.pose, victim.pose);
    const end = hit
      ? victim.pose
      : advance(victim.pose, heading + 50, footprintOf(victim, this.scale).radius * 1.6);
    await this.effects.tween(TUMBLE_MS);
    if (weapon === 'gun')
      await this.effects.shell(
        advance(shooter.pose, heading, baseRadius(shooter.design)),
        end,
        (rocketSpent ? 5 : 3) / this.scale,
        150 + distance(shooter.pose, end) * 14,
      );
    if (!hit) {
      void this.effects.burst(end, 12 / this.scale, DUST, 'puffs');
      return this.caption(t('miss'), victim.pose, '#d8dcdc');
    }
    if (weapon === 'gun' && has(shooter.design, 'explosive-shell'))
      void this.effects.ring(end, baseRadius(victim.design) + BLAST_RADIUS, '#ff9d2e');
  }

  /** Animates a damage roll. A kill is not animated here, because a `destroyed` event follows. */
  private async strike({ tank, victim, cause, result, hitPoints }: Struck, { tanks }: State): Promise<void> {
    const { pose, seat } = at(tanks, victim);
    const { radius } = footprintOf(at(tanks, victim), this.scale);
    await this.effects.tween(CLASH_MS);
    if (result === 0) {
      const away = advance(pose, bearing(pose, at(tanks, tank).pose) + 65, radius * 4);
      void this.effects.ring(pose, radius * 1.5, '#dfe8f0');
      if (cause === 'gun') void this.effects.shell(pose, away, 2 / this.scale, 380);
      await this.caption(t('bounced'), pose, '#bfe0ff');
    } else if (cause !== 'emp' && hitPoints > 0) {
      void this.effects.burst(pose, radius * 1.6, [seatStyleOf(seat).colour, ...FLAME.slice(0, 2)], 'chips');
      void this.effects.tween(320, (progress) =>
        this.models.place(victim, {
          ...pose,
          heading: pose.heading + 16 * Math.sin(progress * 18) * (1 - progress),
        }),
      );
      await this.caption(`−${result}`, pose, '#ffb09e');
    }
  }
}
