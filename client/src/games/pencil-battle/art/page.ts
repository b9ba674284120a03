// Still pictures of a page, for previews, the editor and saving.
import type { Page } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { startingPoints } from '@tabletop-tanks/shared/games/pencil-battle/party/board';
import { suggestFormation } from '@tabletop-tanks/shared/games/pencil-battle/rules/placing';
import { seatsOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Options, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { range } from 'es-toolkit';
import { fillBox, withTransform, type Art, type Pen } from '../../../ui/canvas';
import { bunkersOf, facingOf, headingOfTank, restingAim, tankDrawing, wrecksOf, type Doodle } from './forces';
import { headingsOf, paintHeading, paintMark, strengthAt } from './ink';
import { NOTEBOOK_BOX, PAGE_BOX, paintNotebook } from './paper';

function paintDoodles(pen: Pen, doodles: readonly Doodle[]): void {
  for (const doodle of doodles) withTransform(pen, doodle, 0, doodle.drawing.art().paint);
}

function paintOnDesk(pen: Pen, page: Page, arena?: number): void {
  const { x, y, width, height } = NOTEBOOK_BOX;
  fillBox(pen, '#a96d36', x, y, width, height, 8);
  paintNotebook(pen, page, arena);
}

export function blankPageArt(page: Page): Art {
  return { box: NOTEBOOK_BOX, paint: (pen) => paintOnDesk(pen, page) };
}

export function setupArt(options: Options, seatCount: number): Art {
  return {
    box: NOTEBOOK_BOX,
    paint(pen) {
      paintOnDesk(pen, options.map, options.arena);
      const tanks = (options.party ? range(seatCount) : seatsOf(options)).flatMap((seat) =>
        (options.party ? startingPoints(seatCount, seat) : (suggestFormation(options, seat) ?? [])).map(
          (place) => ({
            ...place,
            drawing: tankDrawing(options, seat, 0, { facing: facingOf(options, seat, place) }),
          }),
        ),
      );
      paintDoodles(pen, [...bunkersOf({ options, ruin: null }), ...tanks]);
    },
  };
}

export function battleArt(state: State, names: readonly string[]): Art {
  const { options, marks, tanks } = state;
  return {
    box: PAGE_BOX,
    paint(pen) {
      paintNotebook(pen, options.map, options.arena);
      for (const heading of headingsOf(state, names, false))
        withTransform(pen, heading.place, 0, () => paintHeading(pen, heading));
      paintDoodles(pen, wrecksOf(state));
      marks.forEach((mark, index) => paintMark(pen, options, mark, strengthAt(marks.length - 1 - index)));
      const living = tanks.flatMap(({ seat, at: place, alive }, tank) =>
        alive
          ? [
              {
                ...place,
                drawing: tankDrawing(options, seat, 0, {
                  facing: headingOfTank(state, tank),
                  aim: restingAim(state, tank),
                }),
              },
            ]
          : [],
      );
      paintDoodles(pen, [...bunkersOf(state), ...living]);
    },
  };
}
