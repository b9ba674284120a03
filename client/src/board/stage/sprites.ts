import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { paintCanvas, type Box, type Painter } from '../../ui/canvas';
import type { Stage } from './stage';

function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

/** Sizes a sprite to `box`, with its pivot at the origin of the drawing. */
function fitSprite(sprite: Sprite, texture: Texture, box: Box): Sprite {
  sprite.texture = texture;
  sprite.anchor.set(-box.x / box.width, -box.y / box.height);
  sprite.setSize(box.width, box.height);
  return sprite;
}

/** A cache of sprite textures, each painted once on a canvas. Canvas textures survive a lost WebGL context. */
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

  /** Frees all but the `count` most recently used textures. The others must no longer be on screen. */
  keepLatest(count: number): void {
    for (const [key, texture] of [...this.textures].slice(0, -count)) {
      texture.destroy(true);
      this.textures.delete(key);
    }
  }
}
