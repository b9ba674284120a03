import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { Size } from '@tabletop-tanks/shared/geometry/outline';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import {
  CanvasRenderer,
  Container,
  isWebGLSupported,
  Sprite,
  Ticker,
  WebGLRenderer,
  type Renderer,
} from 'pixi.js';
import 'pixi.js/unsafe-eval';
import { paintCanvas, type Pen } from '../../ui/canvas';
import type { Animator, Tween } from './animator';
import { Camera, type CameraTarget, type Frame } from './camera';
import { DESTROY_ALL } from './destroy-all';
import type { Detail } from './detail';
import { FrameLoop } from './frame-loop';
import { Pointer, type Tool } from './pointer';
import { project, type Projection } from './projection';
import { textureOf, Textures } from './textures';

const MAX_RESOLUTION = 2;

/** The zoom used for `spotlight`, relative to showing the whole frame. */
const SPOTLIGHT_ZOOM = 2;
/** The text size that scenes' zoom limits assume. Screens with larger text zoom in further. */
const USUAL_TEXT_PIXELS = 12;

const FADE_MS = 450;
const STILL_LENS = { zoom: 1, x: 0, y: 0, shakeX: 0, shakeY: 0 };

/** The part of a scene that is brought up to date before each frame. */
interface Living {
  /** `seconds` is the time of ambient motion. With `isFinal`, nothing may be put off to a later frame. */
  update(seconds: number, isFinal: boolean): void;
  hasAmbience(): boolean;
}

const stages: Promise<Stage>[] = [];

/** The Pixi canvas, which renders only after a change. Scenes reuse it, because browsers allow few WebGL contexts. */
export class Stage {
  readonly camera: Camera;
  /** The camera's current transform, for things that must keep their size or stay upright on screen. */
  readonly projection = signal<Projection>({ x: 0, y: 0, scale: 1, rotation: 0 });
  /** True when the board is rotated 90° anticlockwise to fit a portrait screen. */
  readonly isTurned: ReadonlySignal<boolean> = computed(() => this.projection.value.rotation !== 0);
  /** The minimum text size in CSS pixels, read from the host element's font size. It is 0 except on a big screen. */
  readonly leastText = signal(0);
  /** True on a transparent embed, where a scene leaves out whatever it paints round its board. */
  readonly isSeeThrough = signal(false);
  /** Points for the camera to zoom in on, or the whole frame, overriding the scene's own target. Empty for none. */
  readonly spotlight = signal<readonly Point[] | 'whole'>([]);
  readonly textures = new Textures((source) => this.renderer.texture.initSource(source));
  /** A brief zoom and shake on top of the camera's view, in CSS pixels. Taps ignore it. */
  readonly lens = { ...STILL_LENS };
  /** A layer over everything, in CSS pixels, that neither the camera nor the lens moves. */
  readonly screen = new Container();
  private readonly pointer: Pointer;
  private readonly loop = new FrameLoop(() => this.render());
  private readonly root = new Container();
  private readonly throughLens = new Container();
  /** As a render group it is moved by the graphics card, and its sprites need no work when the camera moves. */
  private readonly world = new Container({ isRenderGroup: true });
  private readonly resizes = new ResizeObserver(() => this.resize());
  private frame: Frame = { x: 0, y: 0, width: 1, height: 1, maxZoom: 1 };
  private cleanUps: (() => void)[] = [];
  private living: Living | null = null;

  private constructor(private readonly renderer: Renderer) {
    const { canvas } = renderer;
    this.root.addChild(this.throughLens, this.screen);
    this.throughLens.addChild(this.world);
    this.loop.hasAmbience = () => this.living?.hasAmbience() ?? false;
    this.pointer = new Pointer(canvas, ({ clientX, clientY }) =>
      this.camera.toWorld({ x: clientX, y: clientY }),
    );
    this.camera = new Camera(
      canvas,
      () => this.pointer.isDragging,
      () => this.project(),
    );
    canvas.addEventListener('webglcontextrestored', () => this.invalidate());
  }

  /** Returns the shared stage. A page that shows several boards at once uses a different number for each. */
  static get(number = 0): Promise<Stage> {
    return (stages[number] ??= Stage.create());
  }

  private static async create(): Promise<Stage> {
    // Pixi's `Application` would fetch its renderer only now, which costs a round trip.
    const renderer = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
    // Pixi's own pointer events, accessibility layer and filters are not used.
    await renderer.init({ skipExtensionImports: true, antialias: true, backgroundAlpha: 0 });
    Ticker.system.stop();
    return new Stage(renderer);
  }

  /** Puts the canvas in `host`. Returns a function that clears the stage, unless it has since been mounted elsewhere. */
  mount(host: HTMLElement): () => void {
    this.clear();
    host.append(this.renderer.canvas);
    this.resizes.observe(host);
    this.measureText(host);
    return () => {
      if (this.renderer.canvas.parentElement === host) this.clear();
    };
  }

  /** Shows a scene's layers and sends it pointer input, until the stage is cleared. */
  present(frame: Frame, layers: readonly Container[], tool: Tool, living: Living | null = null): void {
    this.frame = frame;
    this.living = living;
    this.world.addChild(...layers);
    this.pointer.tool = tool;
    this.camera.reset();
    this.resize();
  }

  /** Advances an animator in real time, until the stage is cleared. */
  drive(animator: Animator): void {
    this.loop.animator = animator;
    this.textures.isBudgeted = true;
    this.loop.wake();
    animator.onChange = () => this.invalidate();
  }

  resetLens(): void {
    Object.assign(this.lens, STILL_LENS);
    this.invalidate();
  }

  get detail(): Detail {
    return this.loop.detail;
  }

  /** Device pixels per world unit. */
  get resolution(): number {
    return this.projection.peek().scale * this.renderer.resolution;
  }

  /** Where a point of the world is drawn now, in CSS pixels on the canvas. */
  toScreen(point: Point): Point {
    const { x, y } = project(this.projection.peek(), point);
    return { x: this.lens.x + x * this.lens.zoom, y: this.lens.y + y * this.lens.zoom };
  }

  /** Covers the stage with its present picture, which then fades. It stands in for an animation. */
  crossFade(): void {
    const { size } = this.camera;
    const copy = paintCanvas({ x: 0, y: 0, ...size }, this.renderer.resolution, (pen) =>
      this.paintOn(pen, size),
    );
    const [texture, start] = [textureOf(copy), performance.now()];
    const sprite = this.screen.addChild(new Sprite({ texture, ...size }));
    const fade = (): void => {
      sprite.alpha = 1 - (performance.now() - start) / FADE_MS;
      this.invalidate();
      if (sprite.alpha > 0 && !sprite.destroyed) return void requestAnimationFrame(fade);
      sprite.destroy();
      texture.destroy(true);
    };
    fade();
  }

  /** Runs `draw` now and whenever a signal that it reads changes, until the stage is cleared. */
  draw(draw: () => void): void {
    this.onClear(
      effect(() => {
        draw();
        this.invalidate();
      }),
    );
  }

  /** Makes the camera follow the target, which is recomputed whenever a signal that it reads changes. */
  follow(tween: Tween, target: () => CameraTarget | null): void {
    let isFirst = true;
    this.onClear(
      computed(() =>
        this.spotlight.value === 'whole'
          ? null
          : (this.spotlit(this.spotlight.value) ?? this.enlarged(target())),
      ).subscribe((next) => {
        this.camera.follow(next, isFirst ? undefined : tween);
        isFirst = false;
      }),
    );
  }

  /** Calls `handle` for key presses not meant for a form control or dialog. It returns true if it used the key. */
  onKey(handle: (event: KeyboardEvent) => boolean): void {
    const listener = (event: KeyboardEvent): void => {
      const activates = event.key === 'Enter' || event.key === ' ';
      const owner =
        event.target instanceof Element &&
        event.target.closest(`input, select, textarea, dialog${activates ? ', button, a, summary' : ''}`);
      if (!owner && !event.ctrlKey && !event.metaKey && !event.altKey && handle(event))
        event.preventDefault();
    };
    window.addEventListener('keydown', listener);
    this.onClear(() => window.removeEventListener('keydown', listener));
  }

  cancelDrag(): void {
    this.pointer.cancel();
  }

  onClear(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  /** Copies the current picture onto another canvas. */
  paintOn(pen: Pen, { width, height }: Size): void {
    this.render(true);
    pen.drawImage(this.renderer.canvas, 0, 0, width, height);
  }

  private spotlit(points: readonly Point[]): CameraTarget | null {
    const closest = this.camera.wholeScale * Math.min(SPOTLIGHT_ZOOM, this.frame.maxZoom);
    return points.length > 0 ? { points, margin: this.frame.height / 9, closest } : null;
  }

  private enlarged(target: CameraTarget | null): CameraTarget | null {
    return (
      target && {
        ...target,
        closest: target.closest * Math.max(1, this.leastText.value / USUAL_TEXT_PIXELS),
      }
    );
  }

  private measureText(host: Element): void {
    this.leastText.value = parseFloat(getComputedStyle(host).fontSize);
  }

  private clear(): void {
    this.pointer.cancel();
    this.pointer.tool = null;
    this.resizes.disconnect();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    this.living = this.loop.animator = null;
    for (const layer of [...this.world.removeChildren(), ...this.screen.removeChildren()])
      layer.destroy(DESTROY_ALL);
    this.textures.clear();
    this.textures.isBudgeted = false;
    this.resetLens();
    this.spotlight.value = [];
    this.isSeeThrough.value = false;
    this.renderer.canvas.remove();
  }

  invalidate(): void {
    this.loop.request();
  }

  private render(isFinal = false): void {
    const { zoom, x, y, shakeX, shakeY } = this.lens;
    this.throughLens.position.set(x + shakeX, y + shakeY);
    this.throughLens.scale.set(zoom);
    this.living?.update(this.loop.ambientSeconds, isFinal);
    this.renderer.render(this.root);
    this.textures.trim(this.root);
    if (this.textures.endFrame()) this.invalidate();
  }

  private resize(): void {
    const host = this.renderer.canvas.parentElement;
    const { width = 0, height = 0 } = host?.getBoundingClientRect() ?? {};
    if (!host || width === 0 || height === 0) return;
    this.measureText(host);
    this.renderer.resize(width, height, Math.min(devicePixelRatio, MAX_RESOLUTION));
    this.camera.fit(this.frame, { width, height });
    // Resizing blanks the canvas, so render now. Waiting for the next frame would flicker.
    this.render();
  }

  private project(): void {
    const { projection } = this.camera;
    const { x, y, scale, rotation } = projection;
    this.world.position.set(x, y);
    this.world.scale.set(scale);
    this.world.rotation = rotation;
    this.projection.value = projection;
    this.invalidate();
  }
}
