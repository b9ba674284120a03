// Converts a grid that was pasted or saved from a spreadsheet (CSV or TSV) into plain map lines.
import { dsvFormat } from 'd3-dsv';
import { range, sum } from 'es-toolkit';
import { at, maxBy } from '../../../basics/lists';
import { atLine, excerpt } from '../../../text/parse';
import type { Phrase } from '../../../text/phrase';
import { MAX_SIDE } from '../rules/grid';
import { phrase } from '../rules/phrases';
import { TOKEN_MAP_SIDE } from './arcade-stage';

export interface Line {
  readonly line: number;
  readonly text: string;
}

/** Rows are truncated to this width to bound the work. A truncated row is still too wide, so it is still refused. */
const WIDEST_ROW = MAX_SIDE * 2;

const GRID_LIKE = /^[-.*%~#@\d\s,;"]*$/;
/** Spreadsheets may write a base's number as `1.0` or `1E+00`. */
const BASE_AS_DECIMAL = /^([1-4])(?:\.0+)?(?:e\+0+)?$/i;

function cellsOf(text: string, delimiter: string): string[] {
  return (dsvFormat(delimiter).parseRows(text)[0] ?? []).map((cell) =>
    cell.trim().replace(BASE_AS_DECIMAL, '$1'),
  );
}

function isLoneWord(cells: readonly string[]): boolean {
  const [only, ...others] = cells.filter(Boolean);
  return only !== undefined && others.length === 0 && /\P{ASCII}|\d\d/u.test(only);
}

function delimiterOf(lines: readonly Line[]): string | undefined {
  const rows = lines.map(({ text }) => text).filter((text) => GRID_LIKE.test(text) && /[^\s,;"]/.test(text));
  const count = (delimiter: string): number => sum(rows.map((row) => row.split(delimiter).length - 1));
  const commonest = maxBy(['\t', ',', ';'], count);
  // Tabs may be mere indentation or padding around plain rows, and not delimiters.
  const isPadding =
    commonest === '\t' && rows.some((row) => cellsOf(row, '\t').some((cell) => cell.length > 1));
  return count(commonest) >= Math.max(1, rows.length) && !isPadding ? commonest : undefined;
}

export function unfoldSheet(lines: readonly Line[]): {
  lines: Line[];
  warnings: Phrase[];
  problems: Phrase[];
} {
  const delimiter = delimiterOf(lines);
  if (delimiter === undefined)
    return { lines: lines.filter(({ text }) => text.trim() !== ''), warnings: [], problems: [] };
  const sheet = lines
    .filter(({ text }) => (text.trim() !== '' || text.includes(delimiter)) && !/^sep=.$/i.test(text))
    .map(({ line, text }) => {
      const cells = cellsOf(text, delimiter);
      const isWords =
        !cells.some((cell) => /^[.*%~#@]$/.test(cell)) &&
        (cells.some((cell) => cell.length > 1 && /\p{L}/u.test(cell)) || isLoneWord(cells));
      return { line, cells, isWords, isEmpty: cells.every((cell) => cell === '') };
    });
  const filled = sheet.filter(({ isWords, isEmpty }) => !isWords && !isEmpty);
  const joined = filled.map(({ cells }) =>
    cells
      .map((cell) => cell || ' ')
      .join('')
      .trim(),
  );
  // If the sheet writes all its ground as dots, its empty cells are outside the grid. Otherwise they are ground.
  const isDotted =
    joined.some((row) => row.includes('.')) &&
    joined.every((row) => !row.includes(' ') && row.length === at(joined, 0).length);
  const width = Math.max(0, ...filled.map(({ cells }) => cells.length));
  const isBare = (column: number): boolean => filled.every(({ cells }) => !cells[column]);
  const warnings = isDotted
    ? []
    : [0, width - 1].filter(isBare).map((column) => phrase('map-empty-column', { column: column + 1 }));

  const unfolded = sheet.flatMap(({ line, cells, isWords, isEmpty }, index) => {
    if (isWords) return [{ line, text: cells.filter(Boolean).join(' ') }];
    const isAtEdge = isEmpty && (line < (filled[0]?.line ?? 0) || line > (filled.at(-1)?.line ?? 0));
    if (isDotted && isAtEdge) return [];
    if (isDotted)
      return [
        { line, text: (isEmpty ? at(joined, 0).slice(0, WIDEST_ROW).split('').fill('.') : cells).join(' ') },
      ];
    // Skip an empty edge row next to text, except in an arcade stage, whose fixed-size grid often has empty edges.
    const isSpacer =
      isAtEdge &&
      width !== TOKEN_MAP_SIDE &&
      [sheet[index - 1], sheet[index + 1]].some((neighbour) => neighbour?.isWords);
    if (isAtEdge) warnings.push(phrase(isSpacer ? 'map-spacer-row' : 'map-empty-row', { line }));
    const symbols = range(Math.min(width, WIDEST_ROW)).map((column) =>
      (cells[column] ?? '').padEnd(1, '.').charAt(0),
    );
    return isSpacer ? [] : [{ line, text: symbols.join(' ') }];
  });
  const problems = filled.flatMap(({ line, cells }) =>
    cells
      .filter((cell) => cell.length > 1)
      .map((cell) => atLine(line, phrase('map-crowded-cell', { text: excerpt(cell) }))),
  );
  return { lines: unfolded, warnings, problems };
}
