import { centredBox, disc, fillBox, label, type Art } from '../../../ui/canvas';

export function barrelArt(face: number): Art {
  return {
    box: centredBox(76, 60),
    paint(pen) {
      fillBox(pen, '#00000038', -34, -20, 70, 49, 10);
      fillBox(pen, '#1f4d40', -35, -25, 70, 50, 9);
      fillBox(pen, '#2f8168', -33, -23, 66, 42, 8);
      fillBox(pen, '#63b599', -31, -19, 62, 7, 3.5);
      for (const x of [-35, -23, 19, 31]) fillBox(pen, '#173b31', x, -26.5, 4, 53, 2);
      disc(pen, '#fff6dc', 0, 0, 17.5);
      label(pen, String(face), 0, 2, 29, '#29291f');
    },
  };
}
