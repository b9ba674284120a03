import { ok, type Result } from '../../../basics/result';
import { MAX_NAME_LENGTH, nameSchema } from '../../../text/names';
import { excerpt } from '../../../text/parse';
import type { Refusal } from '../../../text/phrase';
import { refuse as coreRefuse } from '../../../text/phrases';
import { directionSchema, parseCellName, type Cell, type Direction } from '../rules/grid';
import { refuse } from '../rules/phrases';
import type { Npc } from '../rules/state';

/** Version 2 added headquarters. */
export const MAP_VERSION = 2;

/** One parsed line of a map file, not yet checked against the other lines. */
export type MapLine =
  | { readonly kind: 'version' }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'title'; readonly name: string; readonly isCut: boolean }
  | { readonly kind: 'row'; readonly symbols: string }
  | { readonly kind: 'base'; readonly base: number; readonly facing: Direction }
  | { readonly kind: 'headquarters'; readonly base: number; readonly cell: Cell }
  | { readonly kind: 'npc'; readonly npc: Npc };

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Lenient on purpose: a grid row with typos should be reported as a bad row, not taken for a title. */
function isRowLike(text: string): boolean {
  const [symbols, letters] = [count(text, /[.*%~#@]/g), count(text, /\p{L}/gu)];
  const isSpacedOut = /^(\S\s+){3,}\S$/u.test(text);
  const isPacked = !/\s/.test(text) && (/[*%~#@]/.test(text) || symbols > 1);
  return isSpacedOut || isPacked || /^[-1-4\s]+$/.test(text) || (symbols > 0 && symbols >= letters);
}

/** Text above the grid is the map's title, unless it starts with a keyword such as `base` or `npc`. */
export function parseMapLine(text: string, isAboveGrid: boolean): Result<MapLine, Refusal> {
  const isEntry =
    /^(base\s*\d+\s+fac|(headquarters|hq)\s*\d\W*(at\s+)?[a-z]+\d|npc\s+[a-z]+\d|version\W*\d|(name|title|version)\s*:)/i.test(
      text,
    );
  if (!isEntry && isRowLike(text)) return ok({ kind: 'row', symbols: text.replace(/\s/g, '') });
  return isAboveGrid && !isEntry ? parseTitle(text) : parseEntry(text);
}

function parseTitle(text: string): Result<MapLine, Refusal> {
  const title = text.replace(/^#+\s*/, '').replace(/\s+/g, ' ');
  const { data: name } = nameSchema.safeParse(title.slice(0, MAX_NAME_LENGTH).replace(/\p{Cs}$/u, ''));
  return name === undefined
    ? refuse('map-bad-name', { max: MAX_NAME_LENGTH })
    : ok({ kind: 'title', name, isCut: title.length > MAX_NAME_LENGTH });
}

function parseEntry(text: string): Result<MapLine, Refusal> {
  const [start = '', keyword = ''] = /^([a-z]*)\s*(?::\s*)?/i.exec(text) ?? [];
  const rest = text.slice(start.length);
  switch (keyword.toLowerCase()) {
    case 'version':
      return parseVersion(rest);
    case 'name':
    case 'title':
      return parseName(rest);
    case 'base':
      return parseBase(rest.toLowerCase());
    case 'headquarters':
    case 'hq':
      return parseHeadquarters(rest.toLowerCase());
    case 'npc':
      return parseNpc(rest.toLowerCase());
    default:
      return refuse('map-unknown-line', { text: excerpt(text) });
  }
}

function parseVersion(text: string): Result<MapLine, Refusal> {
  if (!/^[1-9]\d{0,8}$/.test(text)) return refuse('map-bad-version');
  return Number(text) > MAP_VERSION
    ? coreRefuse('file-newer', { version: text, supported: MAP_VERSION })
    : ok({ kind: 'version' });
}

function parseName(text: string): Result<MapLine, Refusal> {
  const { data: name } = nameSchema.safeParse(text);
  return name === undefined ? refuse('map-bad-name', { max: MAX_NAME_LENGTH }) : ok({ kind: 'name', name });
}

function parseBase(text: string): Result<MapLine, Refusal> {
  const [, base, direction] = /^(\d)\s+facing\s+(\w+)$/.exec(text) ?? [];
  const { data: facing } = directionSchema.safeParse(direction);
  return facing ? ok({ kind: 'base', base: Number(base), facing }) : refuse('map-bad-base-line');
}

function parseHeadquarters(text: string): Result<MapLine, Refusal> {
  const [, base, cellName = ''] = /^(\d):?\s+(?:at\s+)?(\w{2,8})$/.exec(text) ?? [];
  const cell = parseCellName(cellName);
  return cell ? ok({ kind: 'headquarters', base: Number(base), cell }) : refuse('map-bad-headquarters-line');
}

function parseNpc(text: string): Result<MapLine, Refusal> {
  const [, cellName = '', level, direction] =
    /^(\w{2,8})\s+level\s+([1-4])\s+facing\s+(\w+)$/.exec(text) ?? [];
  const cell = parseCellName(cellName);
  const { data: facing } = directionSchema.safeParse(direction);
  return cell && facing
    ? ok({ kind: 'npc', npc: { cell, facing, level: Number(level) } })
    : refuse('map-bad-npc-line');
}
