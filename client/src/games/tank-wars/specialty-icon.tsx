import type { Specialty } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { VNode } from 'preact';

/** Each specialty's icon, as an SVG path to stroke in a 24 × 24 box. */
const SYMBOLS: Readonly<Record<Specialty, string>> = {
  rocket: 'M12 2c4 4 4 9 3 14H9C8 11 8 6 12 2zM8.5 12 4 19h5M15.5 12l4.5 7h-5M12 19v3',
  'explosive-shell': 'M12 2v5M12 17v5M2 12h5M17 12h5M5 5l3.5 3.5M15.5 15.5 19 19M19 5l-3.5 3.5M8.5 15.5 5 19',
  'smoke-launcher': 'M7 19a4.5 4.5 0 0 1-.5-9 5.5 5.5 0 0 1 11 0 4.5 4.5 0 0 1-.5 9z',
  'shield-generator': 'M12 2.5 20 6c0 8-3 13-8 15.5C7 19 4 14 4 6z',
  emp: 'M14 2 5 14h6l-1 8 9-12h-6z',
  'automatic-fire': 'M3 5l7 7-7 7M13 5l7 7-7 7',
  'artillery-cannon': 'M2 20C4 1 18 1 20 18M15.5 15l4.5 5 3-6M11 15v5',
  'close-combat-weapon': 'M4 3l16 17M20 3 4 20M3 14l7 7M21 14l-7 7',
};

export function SpecialtyIcon({ specialty }: { specialty: Specialty }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SYMBOLS[specialty]} />
    </svg>
  );
}
