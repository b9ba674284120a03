import { signal } from '@preact/signals';

export const isVisible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => (isVisible.value = !document.hidden));
// This comes before `visibilitychange`, and a match's socket closes on it, so the last look would not be sent.
window.addEventListener('pagehide', () => (isVisible.value = false));
window.addEventListener('pageshow', () => (isVisible.value = !document.hidden));
