import { sumBy } from 'es-toolkit';
import { fillBox, label, labelWidth, withTransform, type Art } from '../../ui/canvas';

const LINE = 11;
const TEXT_SIZE = 10;
const TONES = {
  target: { ground: '#ffb347', ink: '#29220c' },
  /** For a target that can be attacked only after moving. */
  prospect: { ground: '#fff1d6', ink: '#29220c' },
  safe: { ground: '#d9f2cd', ink: '#17350f' },
  danger: { ground: '#b3200c', ink: '#fff' },
};

/** A small coloured label beside a piece, such as the odds of an attack. */
export interface Badge {
  readonly tone: keyof typeof TONES;
  readonly lines: readonly string[];
}

/** Draws a badge in CSS pixels, with the origin at its top left corner. */
export function badgeArt({ tone, lines }: Badge, leastWidth = 0): Art {
  const width = Math.max(leastWidth, ...lines.map((line) => Math.ceil(labelWidth(line, TEXT_SIZE)) + 8));
  const height = lines.length * LINE + 3;
  return {
    box: { x: 0, y: 0, width, height },
    paint(pen) {
      fillBox(pen, '#14180f', 0, 0, width, height, 4);
      fillBox(pen, TONES[tone].ground, 0.7, 0.7, width - 1.4, height - 1.4, 3.4);
      lines.forEach((line, row) =>
        label(pen, line, width / 2, 2.2 + (row + 0.5) * LINE, TEXT_SIZE, TONES[tone].ink),
      );
    },
  };
}

/** Stacks drawings vertically. Each must have its origin at its top left corner. */
export function stacked(parts: readonly Art[]): Art {
  const topOf = (index: number): number => sumBy(parts.slice(0, index), ({ box }) => box.height);
  return {
    box: { x: 0, y: 0, width: Math.max(...parts.map(({ box }) => box.width)), height: topOf(parts.length) },
    paint: (pen) =>
      parts.forEach(({ paint }, index) => withTransform(pen, { x: 0, y: topOf(index) }, 0, paint)),
  };
}
