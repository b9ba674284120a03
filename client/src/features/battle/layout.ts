import { signal, type ReadonlySignal } from '@preact/signals';

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

/** Whether there is room beside the board for details, notices and moves. The stylesheets have the same query. */
export const isWide = matching('(min-width: 900px) and (min-height: 600px) and (orientation: landscape)');
export const isCramped = matching('(max-width: 349px)');
