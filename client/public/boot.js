// All that runs if the page's own script or styles do not arrive. It reloads once, and then says so.
const PATIENCE_MS = 10_000;
const notice = document.getElementById('load-failure');

function hasStarted() {
  return 'started' in document.documentElement.dataset;
}

function checkArrivals() {
  const hasStyles = getComputedStyle(document.documentElement).getPropertyValue('--page') !== '';
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  if (hasStarted() && hasStyles) notice?.remove();
  else if (arrival?.type === 'reload') notice?.removeAttribute('hidden');
  else location.reload();
}

notice?.querySelector('button')?.addEventListener('click', () => location.reload());
setTimeout(() => hasStarted() || notice?.removeAttribute('hidden'), PATIENCE_MS);
if (document.readyState === 'complete') checkArrivals();
else window.addEventListener('load', checkArrivals);
