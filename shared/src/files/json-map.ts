import stringify from 'json-stringify-pretty-compact';
import type { NamedMap } from '../engine/maps';
import { UNTITLED } from '../text/names';

const INDENT_AND_COMMA = 5;

/** Formats a map as JSON, with lines wide enough that no shape is split across lines. */
export function makeJsonMap(map: NamedMap): string {
  const shapes = Object.values(map).flat();
  const longest = Math.max(80, ...shapes.map((shape) => stringify(shape, { maxLength: Infinity }).length));
  return `${stringify({ ...map, name: map.name.trim() || UNTITLED }, { maxLength: longest + INDENT_AND_COMMA })}\n`;
}
