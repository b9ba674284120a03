import { PAGE, type State } from '@tabletop-tanks/shared/games/pencil-battle';
import { paintCanvas, type Pen } from '../../../board/art';
import { fadedExtent, NOTHING, paintHistory } from './ink';
import { PAGE_BOX, paintPaper } from './paper';

/** Caches the paper with its fully faded marks, so that a long match is no slower to paint than a short one. */
export class CachedPaper {
  private canvas: HTMLCanvasElement | undefined;
  private painted = NOTHING;

  constructor(private readonly pixelsPerUnit: number) {}

  paint(pen: Pen, state: State): void {
    const faded = fadedExtent(state);
    const isRewound = faded.marks < this.painted.marks || faded.vacated < this.painted.vacated;
    if (!this.canvas || isRewound) {
      this.canvas = paintCanvas(PAGE_BOX, this.pixelsPerUnit, (own) => paintPaper(own, state.options.map));
      this.painted = NOTHING;
    }
    const own = this.canvas.getContext('2d');
    if (own) paintHistory(own, state, this.painted, faded);
    this.painted = faded;
    pen.drawImage(this.canvas, 0, 0, PAGE.width, PAGE.height);
  }
}
