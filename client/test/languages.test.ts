import { readdirSync, readFileSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { games } from '@tabletop-tanks/shared/games';
import { IntlMessageFormat } from 'intl-messageformat';
import { originals } from '../src/text/translate';

const FOLDERS = readdirSync('client/src', { recursive: true })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => /(^|\/)text\/en\.ts$/.test(path))
  .map((path) => dirname(path));
const [LITERAL, SELECT, POUND] = [0, 5, 7];

/** The values that a pattern asks for, and the cases that each `select` tells apart. */
function needsOf(pattern, language) {
  const walk = (elements) =>
    elements.flatMap(({ type, value, options = {} }) => [
      ...(type === LITERAL || type === POUND ? [] : [value]),
      ...(type === SELECT ? Object.keys(options).map((option) => `${value}=${option}`) : []),
      ...Object.values(options).flatMap((option) => walk(option.value)),
    ]);
  return new Set(walk(new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true }).getAst()));
}

test.each(FOLDERS)('%s repeats no message of its rules', async (folder) => {
  await import(`../src/${folder}`);
  const { words, rules = {} } = originals.get(folder);
  expect(Object.keys(words).filter((code) => words[code] === rules[code])).toEqual([]);
});

describe.each(['es', 'zh'])('%s', (language) => {
  test.each(FOLDERS)('%s has every code, with the same values and cases', async (folder) => {
    await import(`../src/${folder}`);
    // A folder that gave `defineText` the wrong path would never be translated.
    expect([...originals.keys()]).toContain(folder);
    const { words, rules = {} } = originals.get(folder);
    const translation = await import(`../src/${folder}/${language}`);
    for (const [english, translated] of [
      [words, translation.words],
      [rules, translation.rules ?? {}],
    ]) {
      expect(Object.keys(translated).sort()).toEqual(Object.keys(english).sort());
      for (const code of Object.keys(english)) {
        const [given, used] = [needsOf(english[code], 'en'), needsOf(translated[code], language)];
        const dropped = [...given].filter((need) => !used.has(need));
        const invented = [...used].filter((need) => !need.includes('=') && !given.has(need));
        expect({ code, dropped, invented }).toEqual({ code, dropped: [], invented: [] });
      }
    }
  });

  test.each(Object.keys(games))(
    'the rule book of %s has the same headings, rulings, rows and pictures',
    (game) => {
      const outline = (path) => readFileSync(path, 'utf8').match(/^#+ |^> \*\*|^\||\(images\/.*\)/gm);
      expect(outline(`docs/rules/${game}.${language}.md`)).toEqual(outline(`docs/rules/${game}.md`));
    },
  );
});
