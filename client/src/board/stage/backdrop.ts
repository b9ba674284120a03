import { computed } from '@preact/signals';
import { Sprite, Texture } from 'pixi.js';
import { paintCanvas, type Box, type Painter } from '../../ui/canvas';
import { boxAround } from '../art/faces';
import { rotate } from './projection';
import type { Stage } from './stage';
import { fitSprite, textureOf } from './textures';

/** A large picture that can be repainted, such as the board. Its canvas is turned as the screen is, so models stand up. */
export class Backdrop {
  readonly sprite = new Sprite();
  private texture = Texture.EMPTY;
  private painter: Painter | null = null;
  private additions: Painter[] = [];
  private canvas: HTMLCanvasElement | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly box: Box,
    private readonly pixelsPerUnit: number,
  ) {
    stage.onClear(
      stage.isTurned.subscribe(() => {
        this.free();
        const { additions } = this;
        if (this.painter) this.paint(this.painter);
        for (const addition of additions) this.add(addition);
      }),
    );
    stage.onClear(() => this.free());
  }

  paint(painter: Painter): void {
    const { rotation } = this.stage.projection.peek();
    const { x, y, width, height } = this.box;
    const box = boxAround([rotate({ x, y }, rotation), rotate({ x: x + width, y: y + height }, rotation)]);
    const turned: Painter = (pen) => {
      pen.rotate(rotation);
      painter(pen);
    };
    const canvas = paintCanvas(box, this.pixelsPerUnit, turned, this.canvas);
    if (this.canvas) this.texture.source.update();
    else fitSprite(this.sprite, { box, texture: (this.texture = textureOf(canvas)) }).rotation = -rotation;
    [this.painter, this.canvas, this.additions] = [painter, canvas, []];
    this.stage.invalidate();
  }

  /** Paints over the present picture, which is quicker than painting it all again. */
  add(painter: Painter): void {
    const pen = this.canvas?.getContext('2d');
    if (!pen) return this.paint(painter);
    painter(pen);
    this.additions.push(painter);
    this.texture.source.update();
    this.stage.invalidate();
  }

  /** Paints now, and again only when the JSON of `inputs` changes, because repainting is slow. */
  paintOnChange(inputs: () => unknown, painter: Painter): void {
    this.stage.onClear(computed(() => JSON.stringify(inputs())).subscribe(() => this.paint(painter)));
  }

  private free(): void {
    if (this.canvas) this.texture.destroy(true);
    this.canvas = undefined;
  }
}
