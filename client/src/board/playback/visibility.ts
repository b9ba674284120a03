import { signal } from '@preact/signals';

export const isVisible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => (isVisible.value = !document.hidden));
// `pagehide` fires before `visibilitychange` and closes the socket, so this is the last chance to send the last-seen move.
window.addEventListener('pagehide', () => (isVisible.value = false));
window.addEventListener('pageshow', () => (isVisible.value = !document.hidden));
