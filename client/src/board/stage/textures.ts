import { CanvasSource, Sprite, Texture, type Container, type TextureSource } from 'pixi.js';
import { paintCanvas, type Art, type Box } from '../../ui/canvas';

const MOST_BYTES = 32e6;
/** How many textures may be painted in one frame of an animation. The others wait for a later frame. */
const PAINTS_A_FRAME = 2;
/** The longest side of a cached texture, in pixels. */
const LONGEST_SIDE = 768;

/** A picture to cache. Equal keys must mean identical pictures. */
export interface Drawing {
  readonly key: string;
  readonly art: () => Art;
}

export interface Painted {
  readonly texture: Texture;
  readonly box: Box;
}

/** Canvas textures survive a lost WebGL context, because Pixi uploads them again. */
export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

/** Shows a picture on a sprite at `scale` times the size of its box, with its pivot at the picture's origin. */
export function fitSprite(sprite: Sprite, { texture, box }: Painted, scale = 1): Sprite {
  sprite.texture = texture;
  sprite.anchor.set(-box.x / box.width, -box.y / box.height);
  sprite.scale.set((scale * box.width) / texture.width, (scale * box.height) / texture.height);
  return sprite;
}

/** Mipmaps add a third. */
const bytesOf = ({ texture }: Painted): number => (4 / 3) * 4 * texture.width * texture.height;

/** Paints each picture once, and forgets those used longest ago when they take too much memory. */
export class Textures {
  private readonly painted = new Map<string, Painted>();
  /** False while the stage is not drawn in real time, as for a GIF. */
  isBudgeted = false;
  private bytes = 0;
  private paintsThisFrame = 0;
  private isBehind = false;

  /** `upload` sends a new texture to the graphics card, which is when a browser really paints it. */
  constructor(private readonly upload: (source: TextureSource) => void) {}

  /** Like `get`, but gives null if the picture is new and this frame has had its share of painting. */
  request(drawing: Drawing, pixelsPerUnit: number): Painted | null {
    const hasTime = !this.isBudgeted || this.paintsThisFrame < PAINTS_A_FRAME;
    if (hasTime || this.painted.has(`${drawing.key} ${pixelsPerUnit}`))
      return this.get(drawing, pixelsPerUnit);
    this.isBehind = true;
    return null;
  }

  /** Starts a new frame's share of painting. Returns whether a request is still waiting. */
  endFrame(): boolean {
    const { isBehind } = this;
    [this.paintsThisFrame, this.isBehind] = [0, false];
    return isBehind;
  }

  get(drawing: Drawing, pixelsPerUnit: number): Painted {
    const key = `${drawing.key} ${pixelsPerUnit}`;
    const painted = this.painted.get(key) ?? this.paint(drawing.art(), pixelsPerUnit);
    this.painted.delete(key);
    this.painted.set(key, painted);
    return painted;
  }

  sprite(drawing: Drawing, pixelsPerUnit: number): Sprite {
    return fitSprite(new Sprite(), this.get(drawing, pixelsPerUnit));
  }

  /** Frees textures if there are too many, but none that a sprite under `root` shows. */
  trim(root: Container): void {
    if (this.bytes <= MOST_BYTES) return;
    const shown = new Set<Texture>();
    const visit = (node: Container): void => {
      if (node instanceof Sprite) shown.add(node.texture);
      node.children.forEach(visit);
    };
    visit(root);
    for (const [key, painted] of this.painted)
      if (this.bytes > 0.75 * MOST_BYTES && !shown.has(painted.texture)) this.free(key, painted);
  }

  clear(): void {
    for (const [key, painted] of this.painted) this.free(key, painted);
  }

  private paint({ box, paint }: Art, pixelsPerUnit: number): Painted {
    const [shorter, longer] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
    const resolution = Math.min(Math.max(pixelsPerUnit, 2 / shorter), LONGEST_SIDE / longer);
    const painted = { box, texture: textureOf(paintCanvas(box, resolution, paint)) };
    this.upload(painted.texture.source);
    this.bytes += bytesOf(painted);
    this.paintsThisFrame++;
    return painted;
  }

  private free(key: string, painted: Painted): void {
    this.bytes -= bytesOf(painted);
    this.painted.delete(key);
    painted.texture.destroy(true);
  }
}
