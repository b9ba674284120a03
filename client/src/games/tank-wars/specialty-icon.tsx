import type { Specialty } from '@tabletop-tanks/shared/games/tank-wars';
import type { VNode } from 'preact';
import { SYMBOLS } from './art/symbols';

export function SpecialtyIcon({ specialty }: { specialty: Specialty }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SYMBOLS[specialty]} />
    </svg>
  );
}
