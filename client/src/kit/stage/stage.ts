import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { Application, Container, Ticker } from 'pixi.js';
import 'pixi.js/unsafe-eval';
import { Camera, type Frame, type Subject } from './camera';
import { Pointer, type Tool } from './pointer';
import type { Projection } from './projection';
import type { Tween } from './tween';
import { WHOLLY } from './wholly';

const MAX_RESOLUTION = 2;

let only: Promise<Stage> | undefined;

/** The one Pixi application: browsers allow few WebGL contexts. It draws only when something has changed. */
export class Stage {
  readonly camera: Camera;
  /** For marks and touch targets that keep their size, or stay upright, on screen. */
  readonly projection = signal<Projection>({ x: 0, y: 0, scale: 1, rotation: 0 });
  /** The battlefield lies on its side, a quarter turn to the left. */
  readonly isTurned: ReadonlySignal<boolean> = computed(() => this.projection.value.rotation !== 0);
  private readonly pointer: Pointer;
  private readonly world = new Container();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private frame: Frame = { x: 0, y: 0, width: 1, height: 1, maxZoom: 1 };
  private cleanUps: (() => void)[] = [];
  private isRenderDue = false;

  private constructor(private readonly app: Application) {
    const { canvas } = app;
    app.stage.addChild(this.world);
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

  static get(): Promise<Stage> {
    only ??= Stage.create();
    return only;
  }

  private static async create(): Promise<Stage> {
    const app = new Application();
    await app.init({
      autoStart: false,
      // Pixi's own pointer events, accessibility layer and filters are not used.
      skipExtensionImports: true,
      antialias: true,
      backgroundAlpha: 0,
      preference: ['webgl', 'canvas'],
    });
    Ticker.system.stop();
    return new Stage(app);
  }

  /** Returns a function that clears the stage, unless another page has taken it over since. */
  mount(host: HTMLElement): () => void {
    this.clear();
    host.append(this.app.canvas);
    this.resizes.observe(host);
    return () => {
      if (this.app.canvas.parentElement === host) this.clear();
    };
  }

  /** Puts a scene on the stage until it is cleared. */
  present(frame: Frame, layers: readonly Container[], tool: Tool): void {
    this.frame = frame;
    this.world.addChild(...layers);
    this.pointer.tool = tool;
    this.camera.reset();
    this.resize();
  }

  /** Runs `draw` now and whenever a signal that it reads changes, until the scene is cleared. */
  draw(draw: () => void): void {
    this.onClear(
      effect(() => {
        draw();
        this.invalidate();
      }),
    );
  }

  /** Keeps what `subject` gives in view, as the signals that it reads change. */
  follow(tween: Tween, subject: () => Subject | null): void {
    let isFirst = true;
    this.onClear(
      computed(subject).subscribe((next) => {
        this.camera.follow(next, isFirst ? undefined : tween);
        isFirst = false;
      }),
    );
  }

  /** Hands the scene each key press that no form field or dialog wants. It returns whether it used the key. */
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

  onClear(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  private clear(): void {
    this.pointer.cancel();
    this.pointer.tool = null;
    this.resizes.disconnect();
    for (const layer of this.world.removeChildren()) layer.destroy(WHOLLY);
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    this.app.canvas.remove();
  }

  invalidate(): void {
    if (this.isRenderDue) return;
    this.isRenderDue = true;
    requestAnimationFrame(() => {
      this.isRenderDue = false;
      this.app.render();
    });
  }

  private resize(): void {
    const { width, height } = this.app.canvas.parentElement?.getBoundingClientRect() ?? {
      width: 0,
      height: 0,
    };
    if (width === 0 || height === 0) return;
    this.app.renderer.resize(width, height, Math.min(devicePixelRatio, MAX_RESOLUTION));
    this.camera.fit(this.frame, { width, height });
    // Resizing blanks the canvas, and waiting for the next frame would flicker.
    this.app.render();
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
