// Runs after the page's own script, and is all that runs if that did not arrive. It reloads once, and then says so.
const failure = document.getElementById('load-failure');
const lacksStyles = [...document.querySelectorAll('link')].some(
  ({ rel, sheet }) => rel === 'stylesheet' && !sheet,
);
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
if ((failure || lacksStyles) && arrival?.type !== 'reload') location.reload();
else if (failure) failure.hidden = false;
