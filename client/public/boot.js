// Shows a notice if the browser is too old, or if the page's script or styles fail to load.
// It is not compiled, and is written in ES5 so that any browser can run it.
var PATIENCE_MS = 10000;
var notice = document.getElementById('load-failure');

/** `Object.hasOwn` came with Chromium 93 and Safari 15.4, and `Array.fromAsync` with Firefox 115. */
function isTooOld() {
  return !('hasOwn' in Object) || ('MozAppearance' in document.body.style && !('fromAsync' in Array));
}

/** @param {HTMLElement | null} element */
function show(element) {
  if (element) element.removeAttribute('hidden');
}

/** @param {HTMLElement | null} element */
function remove(element) {
  if (element) document.body.removeChild(element);
}

function hasStarted() {
  return 'started' in document.documentElement.dataset;
}

/** If the script or styles are missing, reloads once, and then shows the notice. */
function checkArrivals() {
  var hasStyles = getComputedStyle(document.documentElement).getPropertyValue('--page') !== '';
  var arrival = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'))[0];
  if (hasStarted() && hasStyles) remove(notice);
  else if (arrival && arrival.type === 'reload') show(notice);
  else location.reload();
}

function watchLoading() {
  var button = notice && notice.querySelector('button');
  if (button)
    button.addEventListener('click', function () {
      location.reload();
    });
  setTimeout(function () {
    if (!hasStarted()) show(notice);
  }, PATIENCE_MS);
  if (document.readyState === 'complete') checkArrivals();
  else window.addEventListener('load', checkArrivals);
}

if (isTooOld()) {
  remove(document.getElementById('app'));
  show(document.getElementById('old-browser'));
} else {
  remove(document.getElementById('old-browser'));
  watchLoading();
}
