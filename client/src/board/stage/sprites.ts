import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { paintCanvas, type Box, type Painter } from '../../ui/canvas';
import type { Stage } from './stage';

function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

/** Makes a sprite show the texture over `box`, with the painter's origin as its pivot. */
function fitSprite(sprite: Sprite, texture: Texture, box: Box): Sprite {
  sprite.texture = texture;
  sprite.anchor.set(-box.x / box.width, -box.y / box.height);
  sprite.setSize(box.width, box.height);
  return sprite;
}

/** Paints each piece of a scene once. The textures come from canvases, so they outlive a lost WebGL context. */
export class SpriteKit {
  private readonly textures = new Map<string, Texture>();

  constructor(
    stage: Stage,
    private readonly pixelsPerUnit: number,
  ) {
    stage.onClear(() => this.textures.forEach((texture) => texture.destroy(true)));
  }

  sprite(key: string, box: Box, paint: Painter): Sprite {
    const texture = this.textures.get(key) ?? textureOf(paintCanvas(box, this.pixelsPerUnit, paint));
    this.textures.delete(key);
    this.textures.set(key, texture);
    return fitSprite(new Sprite(), texture, box);
  }

  /** Frees all but the textures that were used last. No sprite may still show the others. */
  keepLatest(count: number): void {
    for (const [key, texture] of [...this.textures].slice(0, -count)) {
      texture.destroy(true);
      this.textures.delete(key);
    }
  }
}

/** A large picture that is painted again when it changes, such as a board. */
export class Backdrop {
  readonly sprite: Sprite;
  private readonly canvas: HTMLCanvasElement;

  constructor(
    stage: Stage,
    private readonly box: Box,
    private readonly pixelsPerUnit: number,
  ) {
    this.canvas = paintCanvas(box, pixelsPerUnit, () => undefined);
    const texture = textureOf(this.canvas);
    this.sprite = fitSprite(new Sprite(), texture, box);
    stage.onClear(() => texture.destroy(true));
  }

  paint(painter: Painter): void {
    paintCanvas(this.box, this.pixelsPerUnit, painter, this.canvas);
    this.sprite.texture.source.update();
  }
}
