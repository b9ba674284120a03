import { clamp } from 'es-toolkit';
import { Sprite } from 'pixi.js';
import { centredBox, label, labelWidth, type Pen } from '../../ui/canvas';
import { RISE, tone } from '../art/light';
import type { Vector } from '../art/model';
import { fitSprite } from '../stage/textures';
import type { World } from './world';

/** In CSS pixels, on a phone. */
const TEXT_SIZES = { small: 19, big: 30 };

export interface CaptionStyle {
  /** As `#rrggbb`. */
  readonly colour?: string;
  readonly isBig?: boolean;
}

/** Pops words up over a point, at a fixed size and within the screen. Resolves when they have gone. */
export async function showCaption(
  { stage, animator }: World,
  text: string,
  point: Vector,
  { colour = '#ffffff', isBig = false }: CaptionStyle = {},
): Promise<void> {
  if (animator.isSkipping) return;
  const { view } = stage.camera;
  const { width, height } = view;
  const wanted = TEXT_SIZES[isBig ? 'big' : 'small'] * clamp(Math.min(width, height) / 440, 1, 2.4);
  const size = Math.round(Math.min(wanted, (0.9 * width) / (labelWidth(text, 1) + 0.6)));
  const box = centredBox(labelWidth(text, size) + 0.6 * size, 1.7 * size);
  const paint = (pen: Pen): void => {
    label(pen, text, 0, 0.12 * size, size, '#1c130a', '#1c130a');
    label(pen, text, 0, 0, size, tone(colour, -0.18), '#1c130a');
    label(pen, text, 0, -0.04 * size, size, colour);
  };
  const painted = stage.textures.get(
    { key: `caption ${text} ${colour} ${size}`, art: () => ({ box, paint }) },
    2,
  );
  const sprite = stage.screen.addChild(fitSprite(new Sprite(), painted));
  const pose = { scale: 0.3, rise: 0, alpha: 1 };
  const place = (): void => {
    if (sprite.destroyed) return;
    const { x, y } = stage.toScreen(point);
    const top = y - point.z * RISE * stage.projection.peek().scale * stage.lens.zoom - pose.rise;
    fitSprite(sprite, painted, pose.scale).alpha = pose.alpha;
    sprite.position.set(
      clamp(x, view.x + box.width / 2, view.x + width - box.width / 2),
      clamp(top, view.y + box.height / 2, view.y + height - box.height / 2),
    );
  };
  const duration = isBig ? 1150 : 850;
  const playing = animator.play((timeline) =>
    timeline
      .add(pose, { scale: 1, duration: 220, ease: 'outBack(3)' }, 0)
      .add(pose, { rise: 0.7 * size, duration }, 0)
      .add(pose, { alpha: 0, duration: 180 }, duration - 180),
  );
  await Promise.all([playing, animator.tween(duration, place)]);
  sprite.destroy();
}
