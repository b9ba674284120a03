import { at } from '@tabletop-tanks/shared/basics/lists';
import { PENCILS } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { bodyAt } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Event, Pencil, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { bearing, type Point } from '@tabletop-tanks/shared/geometry/point';
import { endOf, lengthOf, withLength } from '@tabletop-tanks/shared/geometry/polyline';
import { Graphics, type Sprite } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import { easeOut, type Effects } from '../../board/stage';
import { GRAPHITE, rimOf } from './art/graphite';
import { skipMarks } from './art/ink';
import { leanPencil } from './guides';
import { targetOf } from './pieces';

const LEAD = { color: GRAPHITE, width: 0.55, cap: 'round', join: 'round' } as const;

export class Animations {
  constructor(
    private readonly effects: Effects,
    private readonly makePencil: (pencil: Pencil) => Sprite,
  ) {}

  async play(event: Event, before: State): Promise<void> {
    switch (event.type) {
      case 'flicked':
        return this.streak(event, at(before.pencils, event.seat));
      case 'moved':
        return this.sketch(rimOf(bodyAt(before.options, before.active, event.to)), 220);
      case 'drowned':
        void this.effects.ring(event.at, 8, '#3b86c4');
        return this.effects.ring(event.at, 15, '#3b86c4');
      case 'judged': {
        const { seat, body } = targetOf(before, before.active, event);
        if (event.verdict !== 'kill' || !body) return this.effects.ring(event.at, 10, GRAPHITE);
        return this.effects.burst(body.centre, 11, [GRAPHITE, seatStyleOf(seat).colour], 'chips');
      }
      default:
        return;
    }
  }

  private sketch(points: readonly Point[], milliseconds: number): Promise<void> {
    return this.effects.show(new Graphics(), milliseconds, (ink, progress) => {
      ink
        .clear()
        .poly(withLength(points, lengthOf(points) * progress), false)
        .stroke(LEAD);
    });
  }

  /** Animates a flick: the pencil's tip slides along the line, slowing down, while the pencil falls flat. */
  private async streak(
    { line, skipped }: Extract<Event, { type: 'flicked' }>,
    pencil: Pencil,
  ): Promise<void> {
    const whole = [...line, ...skipped.slice(1)];
    const [length, unbroken] = [lengthOf(whole), lengthOf(line)];
    const direction = bearing(at(line, 0), at(line, 1));
    const power = Math.min(1, length / PENCILS[pencil].reach);
    const skips = skipMarks(skipped);
    const milliseconds = 260 + length * 1.6;
    const sprite = this.makePencil(pencil);
    const unit = sprite.scale.y;
    await Promise.all([
      this.effects.show(new Graphics(), milliseconds, (ink, progress) => {
        const run = length * easeOut(progress);
        const shown =
          run > unbroken
            ? skips.slice(0, Math.floor((skips.length * (run - unbroken)) / (length - unbroken)))
            : [];
        ink.clear();
        for (const part of [withLength(line, Math.min(run, unbroken)), ...shown])
          ink.poly([...part], false).stroke(LEAD);
      }),
      this.effects.show(sprite, milliseconds, (item, progress) => {
        leanPencil(item, unit, endOf(withLength(whole, length * easeOut(progress))), {
          direction,
          power: power + (1 - power) * progress,
        });
        item.alpha = Math.min(1, (1 - progress) * 2.5);
      }),
    ]);
  }
}
