import { signal } from '@preact/signals';

/** The stylesheets have the same query. */
const WIDE = matchMedia('(min-width: 900px) and (min-height: 600px) and (orientation: landscape)');

/** Whether there is room beside the board for details, notices and moves. Otherwise they are a tap away. */
export const isWide = signal(WIDE.matches);
WIDE.addEventListener('change', ({ matches }) => (isWide.value = matches));
