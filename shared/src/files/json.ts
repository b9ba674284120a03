import { visit } from 'jsonc-parser';
import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import { DATA_LIMITS, TOO_MANY_ITEMS } from '../text/data-limits';
import { atLine, combineRefusals, excerpt } from '../text/parse';
import type { Phrase, Refusal } from '../text/phrase';
import { phrase } from '../text/phrases';

/** Twice the number of JSON values in the longest replay. A parsed value can take 20 times the memory of its text. */
const MAX_VALUES = 10_000_000;
const MAX_REFUSALS = 1000;
/** Matches inch marks that break JSON, as in `"move": 10"` and `"move": "10""`. */
const LOOSE_INCH_MARK = /("\s{0,9}:\s{0,9})"?(\d{1,4})"?(?:["″”]|'')(?=\s{0,99}[,}])/g;

const LITERAL_IN_CAPITALS = /"\s{0,9}:\s{0,9}(?:true|false|null)\b/gi;

/** Thrown to abort `visit`, which has no other way to stop early. */
class Stop extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/** Lists JSON problems with line numbers. `JSON.parse` gives no line, and silently accepts repeated fields. */
function refusalsOf(text: string): Refusal[] {
  const refusals: Refusal[] = [];
  const open: Set<string>[] = [];
  let isBroken = false;
  let values = 0;
  const note = (line: number, cause: Phrase): void => {
    if (refusals.push(atLine(line + 1, cause)) >= MAX_REFUSALS) throw new Stop(combineRefusals(refusals));
  };
  const count = (): void => {
    if (++values > MAX_VALUES) throw new Stop(phrase('too-many-values', { limit: MAX_VALUES }));
  };
  const begin = (): void => {
    count();
    if (open.push(new Set()) > DATA_LIMITS.depth)
      throw new Stop(phrase('file-too-deep', { limit: DATA_LIMITS.depth }));
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: count,
      onObjectProperty(field, _offset, _length, line) {
        if (!isBroken && open.at(-1)?.has(field.trim().toLowerCase()))
          note(line, phrase('repeated-field', { field: excerpt(field) }));
        const fields = open.at(-1)?.add(field.trim().toLowerCase());
        if (fields && fields.size > DATA_LIMITS.items) throw new Stop(atLine(line + 1, TOO_MANY_ITEMS));
      },
      // Report only the first syntax error, since later ones are usually caused by it.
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
  return refusals;
}

export function parseJson(text: string): Result<unknown, Refusal> {
  try {
    const refusals = refusalsOf(text);
    if (refusals.length === 0) return ok(JSON.parse(text) as unknown);
    const mended = text
      .replace(LOOSE_INCH_MARK, '$1"$2"')
      .replace(LITERAL_IN_CAPITALS, (word) => word.toLowerCase());
    const left = mended === text ? refusals : refusalsOf(mended);
    return left.length === 0 ? ok(JSON.parse(mended) as unknown) : fail(combineRefusals(left));
  } catch (error) {
    if (error instanceof Stop) return fail(error.refusal);
    throw error;
  }
}
