// Finds puzzles in bot matches: `npm run puzzles -- [GAME] [--ladder]`. It writes a year of daily challenges, and with
// `--ladder` the numbered puzzles too. Players' progress is stored by puzzle number, so never regenerate released ones.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { range, sortBy, uniqBy } from 'es-toolkit';
import type { Finder, Found } from './finder';
import { finder as pencilBattle } from './pencil-battle';
import { finder as tableTank } from './table-tank';
import { finder as tankWars } from './tank-wars';

const PUZZLES = 30;
const LADDER_MATCHES = 160;
const DAYS = 366;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ladder: { type: 'boolean' } },
});

function write({ game }: Finder, file: string, puzzles: readonly object[]): void {
  const lines = puzzles.map((puzzle) => JSON.stringify(puzzle));
  writeFileSync(`client/src/games/${game}/${file}.json`, `[\n${lines.join(',\n')}\n]\n`);
  console.log(`${game}: ${puzzles.length} in ${file}.json`);
}

function ladderOf({ find }: Finder): object[] {
  const found = uniqBy(range(LADDER_MATCHES).flatMap(find), ({ hardness }) => hardness);
  const ladder = sortBy(found, ['hardness']);
  // Pick more of the easy puzzles, where small steps in difficulty are most noticeable.
  const rungs = range(PUZZLES).map(
    (index) => index + Math.round((ladder.length - PUZZLES) * (index / (PUZZLES - 1)) ** 3),
  );
  return rungs.map((rung, index) => ({ id: `puzzle-${index + 1}`, ...at(ladder, rung).puzzle }));
}

/** The daily challenges: the hardest puzzle of each match, from matches that the numbered puzzles do not use. */
function yearOf({ find }: Finder): object[] {
  const year: Found[] = [];
  for (let match = LADDER_MATCHES; year.length < DAYS; match++)
    year.push(...sortBy(find(match), ['hardness']).slice(-1));
  return year.map(({ puzzle }) => puzzle);
}

for (const finder of [pencilBattle, tankWars, tableTank]) {
  if (positionals.length > 0 && !positionals.includes(finder.game)) continue;
  if (values.ladder) write(finder, 'puzzles', ladderOf(finder));
  write(finder, 'daily', yearOf(finder));
}
