import { tank } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { parseOutline } from '@tabletop-tanks/shared/geometry/outline';
import { disc, fillBox, stroke, withTransform, type Art } from '../../../ui/canvas';
import { tableArt } from './table';
import { paintTank } from './tank';

const FIVE = [
  [-1, -1],
  [1, -1],
  [0, 0],
  [-1, 1],
  [1, 1],
] as const;

export const cover: Art = {
  box: { x: 18, y: 14, width: 12, height: 7.2 },
  paint(pen) {
    tableArt({ obstacles: [parseOutline('22.6,12 25.8,12 25.8,15.6 22.6,15.6')] }).paint(pen);
    const tape = [
      { x: 20.6, y: 18 },
      { x: 27.6, y: 17 },
    ];
    stroke(pen, '#f7d038', 0.3, tape);
    pen.setLineDash([0.03, 0.3]);
    pen.lineCap = 'butt';
    stroke(pen, '#29291f', 0.2, tape);
    pen.setLineDash([]);
    pen.lineCap = 'round';
    withTransform(pen, { x: 20.5, y: 18 }, -0.14, () =>
      paintTank(pen, tank('', 'super-heavy', [8, 12, 8, 7], 'rocket', 'automatic-fire'), 0),
    );
    withTransform(pen, { x: 27.9, y: 17 }, 3, () =>
      paintTank(pen, tank('', 'heavy', [8, 12, 8, 5], 'explosive-shell'), 1),
    );
    withTransform(pen, { x: 27.3, y: 19.9 }, 3.4, () =>
      paintTank(pen, tank('', 'medium', [8, 12, 9, 3], 'close-combat-weapon'), 1),
    );
    for (const [x, angle, pips] of [
      [23.4, 0.3, FIVE],
      [24.7, -0.2, FIVE.filter((_, pip) => pip % 2 === 0)],
    ] as const) {
      withTransform(pen, { x, y: 19.9 }, angle, () => {
        fillBox(pen, '#00000040', -0.42, -0.38, 1, 1, 0.2);
        fillBox(pen, '#fffdf5', -0.5, -0.5, 1, 1, 0.2);
        for (const [dx, dy] of pips) disc(pen, '#29291f', dx * 0.25, dy * 0.25, 0.09);
      });
    }
  },
};
