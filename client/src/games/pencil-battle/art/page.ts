import { PAGE, type Page } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { suggestFormation } from '@tabletop-tanks/shared/games/pencil-battle/rules/placing';
import { bodyAt, seatsOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Options, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { fillBox, paintCanvas, type Art, type Pen } from '../../../ui/canvas';
import { fadedCount, NOTHING, paintBattle, paintBunkers, paintHeading, paintHistory, paintTank } from './ink';
import { PAGE_BOX, paintPaper } from './paper';

const ON_A_DESK = { x: -8, y: -8, width: PAGE_BOX.width + 16, height: PAGE_BOX.height + 16 };

function paintOnDesk(pen: Pen, page: Page): void {
  fillBox(pen, '#8a5a2899', ON_A_DESK.x, ON_A_DESK.y, ON_A_DESK.width, ON_A_DESK.height, 10);
  paintPaper(pen, page);
}

export function blankPageArt(page: Page): Art {
  return { box: ON_A_DESK, paint: (pen) => paintOnDesk(pen, page) };
}

export function setupArt(options: Options): Art {
  return {
    box: ON_A_DESK,
    paint(pen) {
      paintOnDesk(pen, options.map);
      paintBunkers(pen, options);
      for (const seat of seatsOf(options))
        for (const point of suggestFormation(options, seat) ?? [])
          paintTank(pen, bodyAt(options, seat, point), seat);
    },
  };
}

export function battleArt(state: State, names: readonly string[]): Art {
  return {
    box: PAGE_BOX,
    paint(pen) {
      paintPaper(pen, state.options.map);
      paintHeading(pen, state, names);
      paintBattle(pen, state);
    },
  };
}

/** Caches the paper with its fully faded marks, so that a long match is no slower to paint than a short one. */
export class CachedPaper {
  private canvas: HTMLCanvasElement | undefined;
  private painted = NOTHING;

  constructor(private readonly pixelsPerUnit: number) {}

  paint(pen: Pen, state: State): void {
    const faded = fadedCount(state);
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
