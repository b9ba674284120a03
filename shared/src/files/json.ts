import { visit } from 'jsonc-parser';
import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import { excerpt } from '../text/parse';
import type { Phrase, Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';
import { atLine, together } from '../text/problems';

const MAX_DEPTH = 32;
/** `"move": 10"` and `"move": "10""`, as people type inches. */
const LOOSE_INCH_MARK = /(?<="\s{0,9}:\s{0,9})"?(\d{1,4})"?(?:["″”]|'')(?=\s{0,99}[,}])/g;

const LITERAL_IN_CAPITALS = /(?<="\s{0,9}:\s{0,9})(?:true|false|null)\b/gi;

class TooDeep extends Error {}

/** `JSON.parse` names no line, and lets a repeated field silently replace the first. */
function faultsOf(text: string): Refusal[] {
  const faults: Refusal[] = [];
  const open: Set<string>[] = [];
  let isBroken = false;
  const note = (line: number, cause: Phrase): void => void faults.push(atLine(line + 1, cause));
  const begin = (): void => {
    if (open.push(new Set()) > MAX_DEPTH) throw new TooDeep();
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(field, _offset, _length, line) {
        if (!isBroken && open.at(-1)?.has(field.trim().toLowerCase()))
          note(line, phrase('repeated-field', { field: excerpt(field) }));
        open.at(-1)?.add(field.trim().toLowerCase());
      },
      // What follows one slip of syntax is mostly its echo.
      onError(_error, offset, length, line) {
        const found = excerpt(at(text.slice(offset, offset + 24).split(/[\r\n]/), 0));
        if (!isBroken)
          note(
            line,
            offset >= text.length || (offset + length >= text.length && !/[}\]]$/.test(text))
              ? phrase('json-cut-short')
              : phrase('json-unexpected', { found }),
          );
        isBroken = true;
      },
    },
    { disallowComments: true },
  );
  return faults;
}

export function parseJson(text: string): Result<unknown, Refusal> {
  try {
    const faults = faultsOf(text);
    if (faults.length === 0) return ok(JSON.parse(text) as unknown);
    const mended = text
      .replace(LOOSE_INCH_MARK, '"$1"')
      .replace(LITERAL_IN_CAPITALS, (word) => word.toLowerCase());
    const left = mended === text ? faults : faultsOf(mended);
    return left.length === 0 ? ok(JSON.parse(mended) as unknown) : fail(together(left));
  } catch (error) {
    if (error instanceof TooDeep) return refuse('file-too-deep', { limit: MAX_DEPTH });
    throw error;
  }
}
