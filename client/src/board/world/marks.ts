import { toRadians, type Point } from '@tabletop-tanks/shared/geometry/point';
import { Container, Sprite } from 'pixi.js';
import { fitSprite, type Drawing, type Textures } from '../stage/textures';

const MOST_MARKS = 600;
/** The pixels in one unit of a mark's picture. */
const RESOLUTION = 48;

/** Something flat that stays on the ground, such as a scorch or a length of track. Its picture is about 2 units wide. */
export interface Mark extends Point {
  readonly drawing: Drawing;
  /** The size of one unit of the picture, in world units. */
  readonly size: number;
  readonly heading?: number;
  readonly alpha?: number;
}

/** Shows a list of marks, on sprites that are used again. */
export class Marks {
  readonly layer = new Container({ isRenderGroup: true });

  constructor(private readonly textures: Textures) {}

  /** Later marks lie on top, and the earliest are dropped if there are too many. */
  show(marks: readonly Mark[]): void {
    const [shown, { layer }] = [marks.slice(-MOST_MARKS), this];
    if (layer.destroyed) return;
    while (layer.children.length > shown.length) layer.children.at(-1)?.destroy();
    shown.forEach(({ drawing, x, y, size, heading = 0, alpha = 1 }, index) => {
      const sprite = (layer.children[index] as Sprite | undefined) ?? layer.addChild(new Sprite());
      fitSprite(sprite, this.textures.get(drawing, RESOLUTION), size).position.set(x, y);
      sprite.rotation = toRadians(heading);
      sprite.alpha = alpha;
    });
  }
}
