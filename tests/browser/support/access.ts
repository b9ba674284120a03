import axe from 'axe-core';

export const NARROW = { width: 320, height: 640 };

async function violationsOn(page, colorScheme, options) {
  await page.emulateMedia({ colorScheme });
  const { violations } = await page.evaluate(
    (given) => window.axe.run({ ...given, resultTypes: ['violations'] }),
    options,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${colorScheme} ${id}: ${target}`));
}

/** Runs in the page: lists controls that are too small to tap. A control inside a label is measured by the label. */
function smallControls() {
  return [...document.querySelectorAll('button, a, select, input, summary')].flatMap((control) => {
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
    return height > 0 && Math.min(width, height) < 43.5 ? [`small: ${control.outerHTML.slice(0, 90)}`] : [];
  });
}

/** Runs in the page. */
function overflows(width) {
  const root = document.documentElement;
  // Codes are random, so measure the worst case: every character a W.
  const codes = [...document.querySelectorAll('.code')].map(({ firstChild }) => [
    firstChild,
    firstChild.data,
  ]);
  for (const [text, code] of codes) text.data = code.replace(/\w/g, 'W');
  const faults = ['150%', ''].flatMap((size) => {
    root.style.fontSize = size;
    const dialogs = [...document.querySelectorAll('dialog[open]')];
    const isTooWide =
      root.scrollWidth > width || dialogs.some((box) => box.scrollWidth > box.clientWidth + 1);
    return isTooWide ? [`too wide with text at ${size || '100%'}`] : [];
  });
  for (const [text, code] of codes) text.data = code;
  return faults;
}

/** Lists accessibility problems: axe's in both themes, controls under 44 px, and overflow in a `NARROW` window. */
export async function accessFaultsOn(page) {
  const size = page.viewportSize();
  await page.setViewportSize(NARROW);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = [
    ...(await violationsOn(page, 'dark', { runOnly: ['color-contrast'] })),
    ...(await violationsOn(page, 'light', {})),
    ...(await page.evaluate(smallControls)),
    ...(await page.evaluate(overflows, NARROW.width)),
  ];
  await page.setViewportSize(size);
  return faults;
}
