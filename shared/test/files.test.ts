import { readFileSync } from 'node:fs';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { checkFile } from '@tabletop-tanks/shared/files/check-file';
import { asTextFile, readFileContent } from '@tabletop-tanks/shared/files/content';
import { decodeFile } from '@tabletop-tanks/shared/files/decode';
import { fieldOf } from '@tabletop-tanks/shared/files/fields';
import { makeFragment } from '@tabletop-tanks/shared/files/link';
import { games } from '@tabletop-tanks/shared/games';
import { PAGE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { PAGES } from '@tabletop-tanks/shared/games/pencil-battle/maps/pages';
import { makeRows, parseMap } from '@tabletop-tanks/shared/games/table-tank/maps/map-text';
import { DIRECTIONS, step } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { allCells, isDrivable, terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { TABLE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { TABLES } from '@tabletop-tanks/shared/games/tank-wars/maps/tables';
import { makeArmyFile } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { halfTurned, isSimple } from '@tabletop-tanks/shared/geometry/outline';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import { outlineFromSketch } from '@tabletop-tanks/shared/geometry/sketch';
import { outlineKey } from '@tabletop-tanks/shared/geometry/symmetry';
import { splitRefusal } from '@tabletop-tanks/shared/text/parse';
import { range } from 'es-toolkit';
import fc from 'fast-check';
import { inWords } from './support';

const check = (content) => checkFile(decodeFile(Buffer.from(content)), games);
const readMap = (game, text) => games[game].maps.read(unwrap(readFileContent(decodeFile(Buffer.from(text)))));
function problems(content) {
  const { module = { catalogue: {} }, report } = check(content);
  return splitRefusal(report.error).map((problem) => inWords(module, problem));
}

const NAME = 'Église 渡口';
const GRID = `name: ${NAME}\n1 . . # .\n. ~ % # .\n. . . . .\n. @ * . 2\nbase 1 facing south\nnpc c2 level 2 facing south\n`;
const SAMPLES = {
  grid: GRID,
  page: games['pencil-battle'].maps.write({ ...PAGES.foothills, name: NAME }),
  table: games['tank-wars'].maps.write({ ...TABLES.outpost, name: NAME }),
  army: makeArmyFile({ ...shippedArmy('pirates', 100), name: NAME }),
  replay: JSON.stringify(
    JSON.parse(readFileSync('server/test/fixtures/tank-wars.v1.replay.json', 'utf8')),
    null,
    1,
  ),
};

/** Capitals everywhere but in names. */
const shout = (text) =>
  text.replace(
    /"name": ?".*?"|"names": \[.*?\]|"nonces": \[.*?\]|name: [^\n]*|([a-z]+)/gs,
    (match, word) => word?.toUpperCase() ?? match,
  );

describe.each(Object.entries(SAMPLES))('a %s', (_kind, text) => {
  test.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', text.replaceAll('\n', '\r')],
    ['trailing spaces', text.replaceAll('\n', ' \t \n')],
    ['blank lines', `\n\n${text.replaceAll('\n', '\n\n')}`],
    ['no final newline', text.trimEnd()],
    ['keywords in capitals', shout(text)],
  ])('reads the same with %s', (_form, content) => {
    expect(check(text).report.ok).toBe(true);
    expect(check(content).report).toEqual(check(text).report);
  });

  test('that is mutated gets a result or a clear error', () => {
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(9),
      fc.oneof(
        fc.string({ unit: 'binary', maxLength: 3 }),
        fc.constantFrom('"', ',', '\t', '\n', '-1', '1e999', 'null', '[', '{}'),
      ),
    );
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const mutant = edits.reduce(
          (sofar, [at, cut, added]) => sofar.slice(0, at) + added + sofar.slice(at + cut),
          text,
        );
        return check(mutant).report.ok || problems(mutant).every((problem) => problem.includes(' '));
      }),
      { seed: 1, numRuns: text.length > 5000 ? 60 : 400 },
    );
  });
});

describe.each(['grid', 'page', 'table', 'army'])('a share link to a %s', (kind) => {
  const link = `https://tanks.example/editor/x${makeFragment(kind === 'army' ? kind : 'map', SAMPLES[kind])}`;

  test('reads as the file does, also out of a sentence, and without its length', () => {
    for (const pasted of [link, ` <${link}>.\n`, link.replace(/=\d+\./, '=')])
      expect(check(pasted).report).toEqual(check(SAMPLES[kind]).report);
  });
});

test('a link that is cut anywhere says so', () => {
  const link = makeFragment('map', '1...\n....\n....\n...2\n....\n....\n');
  const army = makeFragment('army', '{"tanks": [{"class": "light"}]}').replace(/\d+\./, '');
  const cuts = range('#map='.length, link.length).map((length) => link.slice(0, length));
  for (const cut of [...cuts, army.slice(0, 30)])
    expect([cut, problems(cut)]).toEqual([cut, ['The link is not whole. Ask for it again.']]);
});

test.each([
  ['十字路口的坦克大战', 'GBK', 'caaed7d6c2b7bfdab5c4ccb9bfcbb4f3d5bd'],
  ['L’été – Río', 'Windows-1252', '4c92e974e920962052ed6f'],
])('the name %s is read from %s', (name, _encoding, hex) => {
  const rest = GRID.slice(GRID.indexOf('\n'));
  const bytes = Buffer.concat([Buffer.from('name: '), Buffer.from(hex, 'hex'), Buffer.from(rest)]);
  expect(unwrap(readMap('table-tank', bytes)).map.name).toBe(name);
});

test('indentation does not count towards a file’s size', () => {
  const ridge = (x) => [...range(32).map((y) => [x + (y % 2), 10 + 6 * y]), [x + 3, 196], [x + 3, 10]];
  const page = { game: 'pencil-battle', mountains: range(45, 235, 4).map(ridge) };
  const indented = Buffer.from(JSON.stringify(page, null, 4), 'utf16le');
  expect(indented.length).toBeGreaterThan(200_000);
  expect(check(indented).report.value.facts.mountains).toBe(48);
});

test.each([
  ['digits', ['00000000', '22002233', '22222222', '00000000', '00550000'], '0 5'],
  ['letters', ['Stage 1', 'BBSSWW', 'BBSSWW', 'EEEEEE', 'BBSSWW'], 'B E S W'],
])('a grid in %s is told that its symbols are another game’s', (_kind, rows, symbols) => {
  expect(problems(rows.join('\n'))).toEqual([expect.stringContaining(`symbols, such as ${symbols}.`)]);
});

test.each([
  ['tank-wars', 'obstacles', 24, 36, 1.2, ['table-split']],
  ['pencil-battle', 'mountains', 140, 216, 6, ['page-split']],
  ['pencil-battle', 'lakes', 140, 216, 6, []],
])('in %s, a wall of %s gets its warning only while it has no gap', (game, field, x, height, gap, codes) => {
  const wall = (top) => [
    [x, top],
    [x + 0.1, top],
    [x + 0.1, height],
    [x, height],
  ];
  const warnings = (top) =>
    check(JSON.stringify({ game, [field]: [wall(top)] })).report.value.warnings.map(({ code }) => code);
  expect([warnings(0), warnings(gap)]).toEqual([codes, []]);
});

test('random bytes and random JSON get a clear error', () => {
  const json = fc
    .dictionary(
      fc.constantFrom('game', 'map', 'tanks', 'header', 'version', 'mountains', '__proto__'),
      fc.oneof(fc.jsonValue(), fc.constant('pencil-battle')),
    )
    .map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(
      fc.oneof(fc.uint8Array({ maxLength: 200 }), json),
      (content) => check(content).report.ok || problems(content)[0].includes(' '),
    ),
    { seed: 1, numRuns: 1500 },
  );
});

describe('a grid', () => {
  const rows = ['1..#.', '.~%#.', '.....', '.@*.2'];
  const sheet = (delimiter, ground) =>
    rows.map((row) => [...row].map((cell) => (cell === '.' ? ground : cell)).join(delimiter));

  test.each(['\t', ',', ';'].flatMap((delimiter) => ['', '.'].map((ground) => [delimiter, ground])))(
    'from a spreadsheet, split by %j with ground as %j, reads as typed',
    (delimiter, ground) => {
      const padding = delimiter.repeat(4);
      const text = [
        `"Ford, north"${padding}`,
        ...sheet(delimiter, ground),
        `npc c2 level 2 facing south${padding}`,
      ].join('\r\n');
      const { map, warnings } = unwrap(readMap('table-tank', text));
      expect([map.name, makeRows(map), map.npcs.length, warnings]).toEqual(['Ford, north', rows, 1, []]);
    },
  );

  test('whose empty edge row could be padding says how it was read', () => {
    const { map, warnings } = unwrap(readMap('table-tank', [...sheet(',', ''), ',,,,'].join('\n')));
    expect([map.board.length, inWords(games['table-tank'], warnings[0])]).toEqual([
      5,
      expect.stringContaining('Line 5 is empty, and was read as a row of ground'),
    ]);
    expect(unwrap(readMap('table-tank', sheet(',', '').join(',\n'))).warnings).toEqual([
      { code: 'map-empty-column', params: { column: 6 } },
    ]);
    expect(
      makeRows(
        unwrap(
          readMap('table-tank', [',,,,,', ...sheet(',', '.').map((row) => `,${row}`), ',,,,,'].join('\n')),
        ).map,
      ),
    ).toEqual(rows);
  });

  test.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
    ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
    ['UTF-16 with a mark', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
  ])('of little but dots is decoded from %s, also with its one accent at the far end', (_name, encode) => {
    const grid = rows.join('\n');
    for (const text of [grid, `Ñ\n${grid}`, `${`${grid}\n`.repeat(12_000)}Río`])
      expect(decodeFile(encode(text)).text === text).toBe(true);
  });

  test.each([
    'Base camp',
    'Stage 1: the ford',
    '渡口',
    'Île n° 2',
    'Stalingrad: Winter',
    '1942',
    '🔥🔥',
    '山',
    'St. Ives',
  ])('takes the title %s as its name', (title) => {
    const typed = [title, ...rows].join('\n');
    for (const content of [
      typed,
      Buffer.from(typed, 'utf16le'),
      [`${title},,,,`, ...sheet(',', '')].join('\n'),
    ]) {
      const { map } = unwrap(readMap('table-tank', content));
      expect([map.name, makeRows(map)]).toEqual([title, rows]);
    }
  });

  test.each(['##xxx', 'x x x x x', '. o o o .', 'xx...'])(
    'does not take the faulty row %s for a title',
    (row) => {
      expect(problems([row, ...rows].join('\n'))).toEqual([
        expect.stringMatching(/^Line 1: “[xo]” is not a map symbol/),
      ]);
    },
  );

  test('takes a base that a spreadsheet wrote as a decimal', () => {
    const text = sheet(',', '').join('\n').replace('1', '1.0').replace('2', '2.00E+00');
    expect(makeRows(unwrap(readMap('table-tank', text)).map)).toEqual(rows);
  });

  test('keeps an empty row between dotted ones', () => {
    expect(makeRows(unwrap(readMap('table-tank', sheet(',', '.').with(2, ',,,,').join('\n'))).map)).toEqual(
      rows,
    );
  });

  test('names all its problems at once', () => {
    expect(problems('1 . x .\n. . .\n. . . .\n. . . 3\nnpc z9 level 1 facing north')).toEqual([
      expect.stringMatching(/^Line 1: “x”/),
      expect.stringMatching(/^Line 2: this row has 3/),
      expect.stringMatching(/^Line 4: there is a base 3 but no base 2/),
      expect.stringMatching(/^Line 5: the NPC at z9 is off/),
    ]);
    expect(problems('1,NaN,#,\n,,,\n,,,\n,,,2')[0]).toMatch(/^Line 1: one cell holds “NaN”/);
    expect(problems('1,##,,\n,,,\n,,,\n,,,2')).toEqual([
      expect.stringMatching(/^Line 1: one cell holds “##”/),
    ]);
  });
});

describe('an army', () => {
  const army = (stats) => `{"version": "1", "tanks": [{"class": "Medium", ${stats}}]}`;

  test.each([
    '"move": "10", "range": "12"',
    '"move": "10\\"", "range": "12″"',
    '"move": 10", "range": "12""',
    '"move": "10 in", "range": "12 inches"',
  ])('takes %s', (stats) => {
    expect(check(army(stats)).report.value.facts.tanks[0].pointsSpent).toBe(6);
  });

  test('names every field that is wrong, and a field that is given twice', () => {
    const tanks = [
      { class: 'tiny', speed: 1 },
      { class: 'light', move: 3, damage: 9 },
    ];
    expect(problems(JSON.stringify({ tanks }))).toEqual(
      ['tanks.0.class', 'tanks.0.speed', 'Move 3', 'Damage 9'].map((part) => expect.stringContaining(part)),
    );
    expect(problems(army('"move": 10",\n"range": 9,'))).toEqual([
      expect.stringMatching(/^Line 2: the file is not valid JSON/),
    ]);
    expect(problems(army('"move": 4,\n"Move": 6'))).toEqual(['Line 2: the field “Move” is given twice.']);
  });
});

describe('an arcade stage', () => {
  const halfTiles = (top, bottom) =>
    [top.padEnd(26, '.'), bottom.padEnd(26, '.'), ...Array(24).fill('.'.repeat(26))].join('\n');
  const tokens = (row) =>
    JSON.stringify({
      name: 7,
      bots: ['18*basic'],
      map: [
        [...row.split(' '), ...Array(13).fill('X')].slice(0, 13).join('  '),
        ...Array(12).fill('X '.repeat(13)),
      ],
    });

  test('in half-tiles takes what fills two quarters, and breaks ties in order', () => {
    const { facts, warnings } = check(halfTiles('###.##@@##~~%%--#@', '##....##~~%%--..~%')).report.value;
    expect([facts.rows[0], facts.rows[12], facts.rows.length]).toEqual([
      '1.#@#~%*.....',
      '............2',
      13,
    ]);
    expect(warnings).toEqual([{ code: 'stage-simplified', params: { mixed: 8, cleared: 1 } }]);
  });

  test('in tokens reads every kind, in any letter case', () => {
    expect(check(tokens('Tf r F s E B1 b3 TC t8 B0f0A b000f BF')).report.value.facts.rows[0]).toBe(
      '1~%*..#@.#.#.',
    );
  });

  test('with a two-letter eagle and a walled corner gets bases that can reach each other', () => {
    const map = [
      ...Array(11).fill('X '.repeat(13)),
      'X X X X X Bf Bf Bf X X X Tf Tf',
      'X X X X X Bf EE Bf X X X Tf X',
    ];
    const { facts, warnings } = check(JSON.stringify({ map })).report.value;
    expect([facts.rows[0][0], facts.rows[10].at(-1)]).toEqual(['1', '2']);
    expect(warnings.map(({ code }) => code)).toEqual(['stage-simplified', 'stage-bases-moved']);
  });

  test('behind a wall one cell thick has its base moved, though a match on its text starts as released', () => {
    const text = ['..@@', '..@@', '@@@@', '@@@@', ...Array(22).fill('')]
      .map((row) => row.padEnd(26, '.'))
      .join('\n');
    expect(check(text).report.value.facts.rows[0]).toBe('.@1..........');
    expect(parseMap(text).value.bases[0].cell).toEqual({ x: 0, y: 0 });
  });

  test('that is wrong says where', () => {
    expect(problems(tokens('X Q T1234'))).toEqual([
      expect.stringContaining('row 1, tile 2: “Q”'),
      expect.stringContaining('row 1, tile 3'),
    ]);
    expect(problems(halfTiles('', '').slice(0, -27))).toEqual([expect.stringContaining('26 rows, not 25')]);
  });
});

test.each([
  ['size', ' '.repeat(70_000), 'larger than 64 KB'],
  ['size, though it starts as a replay does', `"header"\n${'1,2\n'.repeat(200_000)}`, 'larger than 64 KB'],
  ['entries', JSON.stringify({ header: {}, entries: Array(500_001).fill({}) }), 'more than 500,000 events'],
  ['nesting', '{"a":'.repeat(9000), 'more than 32 levels'],
  [
    'shapes',
    JSON.stringify({ game: 'tank-wars', obstacles: Array(49).fill(TABLES.prairie.obstacles[0]) }),
    'at most 48 shapes',
  ],
  [
    'corners',
    JSON.stringify({ game: 'pencil-battle', lakes: [range(65).map((x) => [x, x % 2])] }),
    'at most 64 corners',
  ],
])('a file past the limit on %s is refused', (_limit, content, cause) => {
  expect(problems(content)).toEqual([expect.stringContaining(cause)]);
});

test('a page that names no game, and closes a shape by repeating a corner, is read', () => {
  const lake = [
    [100, 100],
    [120, 100],
    [110, 120],
  ];
  expect(unwrap(readMap('pencil-battle', JSON.stringify({ lakes: [[...lake, lake[0]]] }))).map.lakes).toEqual(
    [lake],
  );
});

/** How many of the places cannot be reached from the first. */
function flood(places, neighboursOf) {
  const left = new Set(places.map(({ x, y }) => `${x} ${y}`));
  const queue = [places[0]];
  for (const place of queue)
    for (const next of neighboursOf(place)) if (left.delete(`${next.x} ${next.y}`)) queue.push(next);
  return left.size;
}

function expectOpenField(outlines, size, radius, spacing) {
  const isFree = (point) => outlines.every((outline) => signedDistance(polygonOf(outline), point) >= radius);
  const points = range(Math.floor(size.width / spacing) + 1).flatMap((x) =>
    range(Math.floor(size.height / spacing) + 1).map((y) => ({ x, y })),
  );
  expect(
    flood(
      points.filter(({ x, y }) => isFree({ x: x * spacing, y: y * spacing })),
      (point) => DIRECTIONS.map((way) => step(point, way)),
    ),
  ).toBe(0);
  const rounded = (outline) => outlineKey(outline.map((corner) => corner.map((value) => value.toFixed(1))));
  expect(outlines.map((outline) => rounded(halfTurned(outline, size))).sort()).toEqual(
    outlines.map(rounded).sort(),
  );
  expect(outlines.length).toBeGreaterThan(0);
}

const SOUNDNESS = {
  'pencil-battle': ({ mountains, lakes }) => expectOpenField([...mountains, ...lakes], PAGE, 4, 5),
  'tank-wars': ({ obstacles }) => expectOpenField(obstacles, TABLE, 1.5, 1),
  'table-tank'({ board }) {
    expect(
      flood(
        allCells(board).filter((cell) => isDrivable(terrainAt(board, cell))),
        (cell) => DIRECTIONS.map((way) => step(cell, way)),
      ),
    ).toBe(0);
    expect(board.map((row) => [...row].reverse().join('')).reverse()).toEqual(board);
  },
};

test.each(Object.entries(games))(
  'generated maps of %s repeat, are valid, symmetric and connected, and read back as written',
  (game, { maps, rules }) => {
    const name = fc.stringMatching(/^[a-zé渡#,;".:1][a-zé渡#,;".:1 \u{1F600}]{0,12}[a-z;,]$/u);
    fc.assert(
      fc.property(fc.string(), name, (seed, name) => {
        const map = { ...maps.generate(seededDice(seed)), name };
        expect({ ...maps.generate(seededDice(seed)), name }).toEqual(map);
        expect(unwrap(readMap(game, maps.write(map)))).toEqual({ map, warnings: [] });
        expect(fieldOf(unwrap(configureGame(rules, { map: maps.request(map) }, 2)), 'map')).toEqual(
          maps.request(map),
        );
        SOUNDNESS[game](map);
      }),
      { seed: 1, numRuns: 40 },
    );
  },
);

test('any scribble becomes an outline that does not cross itself, or nothing', () => {
  const point = fc.record({ x: fc.integer({ min: 0, max: 200 }), y: fc.integer({ min: 0, max: 200 }) });
  let kept = 0;
  fc.assert(
    fc.property(fc.array(point, { maxLength: 80, size: 'max' }), (sketch) => {
      const outline = outlineFromSketch(sketch, { mostCorners: 24, leastArea: 40 });
      kept += Number(outline !== null);
      return outline === null || (isSimple(outline) && outline.length <= 24);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(kept).toBeGreaterThan(250);
});

test.each([
  ['a letter', 'Dear Ben,\n\nsee you on Friday. Bring the dice.\n'],
  ['a stage of some other game', '{"level": 3, "tiles": [{"kind": "brick", "column": 2, "row": 5}]}'],
])('%s is told to be no map, army or replay', (_what, text) => {
  expect(checkFile(asTextFile(text), games).report.error.code).toBe('file-unknown');
});

test('a map on which bots never meet earns a warning, though a path joins its bases', () => {
  const warnings = (passage) => {
    const rows = [
      '1@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@2',
      '.@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@.',
      `.${passage}.`,
      '@'.repeat(32),
    ];
    return check(rows.join('\n')).report.value.warnings.map(({ code }) => code);
  };
  expect([warnings('.'.repeat(30)), warnings('#'.repeat(30))]).toEqual([[], ['map-never-meet']]);
});
