import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

const SHEETS = readdirSync('client/src', { recursive: true }).filter((path) => path.endsWith('.css'));
const textOf = (path) => readFileSync(`client/src/${path}`, 'utf8').replace(/\/\*.*?\*\//gs, '');

const NAMED = 'white|black|gr[ae]y|silver|red|orange|gold|yellow|green|blue|purple|pink|brown';
const COLOUR = new RegExp(
  `#[\\da-f]{3,8}\\b|\\b(?:rgba?|hsla?|hwb|lab|lch|oklab|oklch)\\(|(?<![\\w-])(?:${NAMED})(?![\\w-])`,
  'gi',
);

/** Looks only at the values of declarations, since a selector may hold `#add` or `.red`. */
const coloursIn = (css) => (css.match(/:[^;{}]*;/g) ?? []).flatMap((value) => value.match(COLOUR) ?? []);

test('the check finds a colour however it is written, and passes a token', () => {
  const css = '#add .red { color: #fff; fill: rgb(0 0 0); stroke: white; background: var(--red); }';
  expect(coloursIn(css)).toEqual(['#fff', 'rgb(', 'white']);
});

test('only the design tokens hold colours', () => {
  const sheetsWithColours = SHEETS.filter((path) => coloursIn(textOf(path)).length > 0);
  expect(sheetsWithColours.map((path) => basename(path))).toEqual(['tokens.css']);
});

test.each(['index.html', 'public/manifest.webmanifest', 'public/icon.svg', 'public/icon-turn.svg'])(
  '%s, which cannot read the tokens, has only their colours',
  (path) => {
    const hexesIn = (text) => text.match(/#[\da-f]{3,8}\b/gi);
    expect(hexesIn(textOf('ui/styles/tokens.css'))).toEqual(
      expect.arrayContaining(hexesIn(readFileSync(`client/${path}`, 'utf8'))),
    );
  },
);
