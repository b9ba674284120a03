import { between, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import { Sprite } from 'pixi.js';
import { centredBox } from '../../ui/canvas';
import type { Stage } from '../stage/stage';
import { fitSprite, type Drawing } from '../stage/textures';

const CLEAR_RADIUS = 12;
const SIDE = 512;

const DARKNESS: Drawing = {
  key: 'spotlight',
  art: () => ({
    box: centredBox(SIDE),
    paint(pen) {
      const fade = pen.createRadialGradient(0, 0, CLEAR_RADIUS, 0, 0, 2.1 * CLEAR_RADIUS);
      fade.addColorStop(0, '#140a1400');
      fade.addColorStop(1, '#140a14b8');
      pen.fillStyle = fade;
      pen.fillRect(-SIDE / 2, -SIDE / 2, SIDE, SIDE);
    },
  }),
};

/** Dims all but a duel. It follows the camera's lean, so it cannot outlast a kill that is skipped. */
export class Spotlight {
  readonly sprite = new Sprite({ visible: false });

  constructor(private readonly stage: Stage) {
    this.sprite.onRender = () => {
      this.sprite.alpha = clamp(2 * (stage.lens.zoom - 1), 0, 1);
      this.sprite.visible = this.sprite.alpha > 0;
    };
  }

  aimAt(gun: Point, target: Point, margin: number): void {
    const radius = distance(gun, target) / 2 + margin;
    fitSprite(this.sprite, this.stage.textures.get(DARKNESS, 1), radius / CLEAR_RADIUS);
    this.sprite.position.copyFrom(between(gun, target, 0.5));
  }
}
