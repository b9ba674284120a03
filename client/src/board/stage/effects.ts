import { at } from '@tabletop-tanks/shared/basics/lists';
import { between, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { Container, Graphics } from 'pixi.js';
import { seededRandom } from '../../ui/canvas';
import { DESTROY_ALL } from './destroy-all';
import { easeOut, lerp } from './tween';
import type { Tween } from './animator';

export const FLAME = ['#ffe27a', '#ffab2e', '#e8552d', '#55504a'];

/** Short animations drawn over the board, such as shells and explosions. */
export class Effects {
  readonly layer = new Container();

  constructor(readonly tween: Tween) {}

  /** Adds `item`, animates it with `draw`, and then destroys it. */
  async show<Item extends Container>(
    item: Item,
    milliseconds: number,
    draw: (item: Item, progress: number) => void,
  ): Promise<void> {
    this.layer.addChild(item);
    await this.tween(milliseconds, (progress) => {
      if (!item.destroyed) draw(item, progress);
    });
    item.destroy(DESTROY_ALL);
  }

  shell(from: Point, to: Point, size: number, milliseconds: number): Promise<void> {
    return this.show(new Graphics(), milliseconds, (ink, progress) => {
      const [tail, head] = [between(from, to, Math.max(0, progress - 0.4)), between(from, to, progress)];
      ink.clear().moveTo(tail.x, tail.y).lineTo(head.x, head.y);
      ink.stroke({ color: '#ffe9a8', width: size * 1.2, alpha: 0.75, cap: 'round' });
      if (progress < 0.4) ink.circle(from.x, from.y, size * 3.5 * (1 - progress * 2)).fill('#ffd34d');
      ink
        .circle(head.x, head.y, size)
        .fill('#2b2622')
        .stroke({ color: '#ffd34d', width: size / 3 });
    });
  }

  /** An explosion: round puffs for fire and smoke, or square chips for debris. */
  burst(
    { x, y }: Point,
    radius: number,
    colours: readonly string[],
    shape: 'puffs' | 'chips',
  ): Promise<void> {
    return this.show(new Graphics(), shape === 'puffs' ? 560 : 380, (ink, progress) => {
      const random = seededRandom(x + y * 97);
      ink.clear();
      for (const index of range(16)) {
        const angle = random() * Math.PI * 2;
        const reach = radius * (0.25 + random() * 0.75) * easeOut(progress);
        const size = radius * (0.2 + random() * 0.25) * (1 - progress ** 2);
        const [px, py] = [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
        if (shape === 'puffs') ink.circle(px, py, size);
        else ink.rect(px - size / 2, py - size / 3, size, size / 1.5);
        ink.fill(at(colours, (15 - index) % colours.length));
      }
    });
  }

  ring({ x, y }: Point, radius: number, colour: string): Promise<void> {
    return this.show(new Graphics(), 480, (ink, progress) => {
      ink
        .clear()
        .circle(x, y, radius * lerp(0.3, 1, easeOut(progress)))
        .stroke({ color: colour, width: radius * 0.15 * (1 - progress) });
    });
  }

  float(caption: Container, { x, y }: Point, rise: number): Promise<void> {
    return this.show(caption, 800, (item, progress) => {
      item.position.set(x, y - rise * easeOut(progress));
      item.alpha = Math.min(1, (1 - progress) * 4);
    });
  }
}
