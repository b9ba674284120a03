// Makes current Chromium behave like the oldest supported browsers.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEWER_BUILT_INS, NEWER_CSS_PROPERTIES } from '../../../client/test/support/newer-features';
import { temporaryFolder } from '../../../server/test/support/server';

/** Runs in a page or a worker. */
function removeBuiltIns(builtIns) {
  globalThis.TypedArray = Object.getPrototypeOf(Uint8Array);
  for (const path of [...builtIns, ['TypedArray']]) {
    const owner = path.slice(0, -1).reduce((object, name) => object?.[name], globalThis);
    if (owner) Reflect.deleteProperty(owner, path.at(-1));
  }
  if (!globalThis.CSS) return;
  const { supports } = CSS;
  CSS.supports = (...query) => !query.join().includes(':has(') && supports(...query);
}

/** Makes newer CSS features invalid, so that Chromium ignores them as an old browser would. */
const withoutNewerCss = (css) =>
  css
    .replace(/(?<=[{;])[a-z-]+(?=:)/g, (name) => (NEWER_CSS_PROPERTIES.includes(name) ? `x-${name}` : name))
    .replace(
      /:has\(|color-mix\(|light-dark\(|@container|@layer|\dcq(?=[a-z])|\d[dsl]v(?=[hw])/g,
      (word) => `${word[0]}x${word.slice(1)}`,
    );

/** Copies the built client without newer built-ins and CSS. Each style sheet's original is kept beside it. */
export function agedSite() {
  const folder = temporaryFolder();
  cpSync('dist/client', folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  for (const name of ['sw.js', ...readdirSync(join(folder, 'assets')).map((file) => `assets/${file}`)]) {
    const path = join(folder, name);
    const text = readFileSync(path, 'utf8');
    if (name.endsWith('.css')) {
      writeFileSync(`${path}.original.css`, text);
      writeFileSync(path, withoutNewerCss(text));
    }
    if (/^(sw|assets\/worker-.*)\.js$/.test(name)) writeFileSync(path, REMOVAL + text);
  }
  return folder;
}

export const REMOVAL = `(${removeBuiltIns})(${JSON.stringify(NEWER_BUILT_INS)});`;

/** Runs in the page: lists the elements that the original style sheets would lay out differently. */
export async function misplacedElements() {
  const aged = [...document.querySelectorAll('link[rel=stylesheet]')];
  const originals = aged.map(({ href }) =>
    Object.assign(document.createElement('link'), {
      rel: 'stylesheet',
      media: 'not all',
      href: `${href}.original.css`,
    }),
  );
  document.head.append(...originals);
  await Promise.all(originals.map((link) => new Promise((resolve) => (link.onload = resolve))));
  // The `:has()` polyfill updates one frame after a change.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const elements = [...document.querySelectorAll('#app *')];
  const boxesUnder = (used) => {
    for (const link of [...aged, ...originals])
      link.sheet.media.mediaText = used.includes(link) ? 'all' : 'not all';
    return elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y, width, height].map(Math.round).join();
    });
  };
  const [expected, actual] = [boxesUnder(originals), boxesUnder(aged)];
  for (const link of originals) link.remove();
  return elements.flatMap((element, index) =>
    expected[index] === actual[index]
      ? []
      : `${element.localName}.${element.className}: ${actual[index]}, not ${expected[index]}`,
  );
}
