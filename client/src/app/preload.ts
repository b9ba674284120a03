import { noop } from 'es-toolkit';

/**
 * If the page was opened on a match, fetches its code and the board's at once, beside the language. Otherwise each
 * would be asked for only when the one before has arrived. A failure is reported where the code is used.
 */
export function preloadMatch(): void {
  if (!location.href.startsWith(new URL('m/', document.baseURI).href)) return;
  Promise.all([import('../features/match/match-page'), import('../board/stage/stage')]).catch(noop);
}
