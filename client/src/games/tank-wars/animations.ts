import { advance, at, bearing, distance, type Point } from '@tabletop-tanks/shared';
import {
  baseRadius,
  BLAST_RADIUS,
  fieldRadius,
  has,
  pathLength,
  poseAlong,
  type Aimed,
  type Event,
  type State,
  type Struck,
} from '@tabletop-tanks/shared/games/tank-wars';
import { Container } from 'pixi.js';
import { centredBox, label, liveryOf } from '../../kit/art';
import { easeInOut, FLAME, type Effects, type Stage } from '../../kit/stage';
import { EMP_COLOUR } from './art/tank';
import type { Kits, Models } from './models';
import { t } from './text';
import { landingTime } from './tray';

export class Animations {
  constructor(
    private readonly stage: Stage,
    private readonly effects: Effects,
    private readonly models: Models,
    private readonly kits: Kits,
  ) {}

  async play(event: Event, before: State): Promise<void> {
    if (!('tank' in event)) return;
    const { pose, design, seat } = at(before.tanks, event.tank);
    switch (event.type) {
      case 'moved': {
        const length = pathLength(event.path);
        return this.effects.tween(300 + length * 70, (progress) =>
          this.models.place(
            event.tank,
            poseAlong(pose, event.path, event.radius, length * easeInOut(progress)),
          ),
        );
      }
      case 'smoked':
        return this.effects.burst(pose, baseRadius(design) * 2, ['#fff', '#d8dcdc', '#b3b8b8'], 'puffs');
      case 'pulsed':
        return this.effects.ring(pose, fieldRadius({ design }), EMP_COLOUR);
      case 'aimed':
        return this.aim(event, before);
      case 'struck':
        return this.strike(event, before);
      case 'destroyed':
        void this.effects.burst(
          pose,
          baseRadius(design) * 2 + 1,
          [liveryOf(seat).colour, liveryOf(seat).light, '#8d949b'],
          'chips',
        );
        return this.effects.burst(pose, baseRadius(design) * 1.5 + 0.8, FLAME, 'puffs');
      case 'disabled':
        return this.caption(t('disabled'), pose, EMP_COLOUR);
    }
  }

  private caption(text: string, point: Point, colour: string): Promise<void> {
    const { scale, rotation } = this.stage.projection.peek();
    const holder = new Container({ position: point, rotation: -rotation, scale: 1 / scale });
    const sprite = holder.addChild(
      this.kits.tags.sprite(`${text} ${colour}`, centredBox(130, 32), (pen) =>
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
    const end = hit ? victim.pose : advance(victim.pose, heading + 50, baseRadius(victim.design) + 1);
    await this.effects.tween(landingTime(1));
    if (weapon === 'gun')
      await this.effects.shell(
        advance(shooter.pose, heading, baseRadius(shooter.design)),
        end,
        rocketSpent ? 0.3 : 0.16,
        150 + distance(shooter.pose, end) * 14,
      );
    if (!hit) return this.caption(t('miss'), victim.pose, '#fff');
    if (weapon === 'gun' && has(shooter.design, 'explosive-shell'))
      void this.effects.ring(end, baseRadius(victim.design) + BLAST_RADIUS, '#ff9d2e');
    void this.effects.burst(end, 1.2, weapon === 'emp' ? [EMP_COLOUR] : FLAME, 'chips');
  }

  private async strike(
    { victim, cause, damage, armor, shields, result }: Struck,
    { tanks }: State,
  ): Promise<void> {
    await this.effects.tween(
      landingTime(damage.length + armor.length + shields.flatMap(({ dice }) => dice).length),
    );
    if (cause !== 'emp')
      await this.caption(
        result > 0 ? `−${result}` : t('blocked'),
        at(tanks, victim).pose,
        result > 0 ? '#ffb09e' : '#fff',
      );
  }
}
