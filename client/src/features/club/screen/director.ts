// What a club's screen shows from one moment to the next.
import type { TableNews } from '../../spectate/tv/watched-match';

const MOST_TABLES = 4;
const MILLISECONDS = {
  result: 7000,
  /** For a match that the club no longer lists, and whose end has not come. */
  lingering: 20_000,
  bracket: 7000,
  shortestCut: 5000,
  longestCut: 30_000,
  betweenCuts: 4000,
};

interface Table {
  readonly code: string;
  /** Its stage, and its place on the screen. */
  readonly place: number;
  /** Set once it is known to be over. */
  readonly until?: number;
}

export interface Programme {
  readonly tables: readonly Table[];
  /** The table that has the whole screen. */
  readonly closeUp: string | null;
  readonly lastCloseUp: string | null;
  readonly cutAt: number;
  /** No table comes on before this, so that the bracket gets its turn. */
  readonly holdUntil: number;
}

export interface Evening {
  /** The codes of the matches in play, the oldest first. */
  readonly playing: readonly string[];
  readonly news: Readonly<Partial<Record<string, TableNews>>>;
  readonly hasEvent: boolean;
  readonly now: number;
}

export const OPENING: Programme = {
  tables: [],
  closeUp: null,
  lastCloseUp: null,
  cutAt: -Infinity,
  holdUntil: 0,
};

function staying({ tables }: Programme, { playing, news, now }: Evening): Table[] {
  return tables.flatMap((table) => {
    const { hasEnded, isGone } = news[table.code] ?? {};
    const left = hasEnded
      ? MILLISECONDS.result
      : playing.includes(table.code)
        ? Infinity
        : MILLISECONDS.lingering;
    const until = Math.min(table.until ?? Infinity, now + left);
    return isGone || until <= now ? [] : [{ ...table, ...(until < Infinity && { until }) }];
  });
}

function filled(tables: readonly Table[], { playing, news }: Evening): readonly Table[] {
  const isWaiting = (code: string): boolean =>
    !news[code]?.isGone && !news[code]?.hasEnded && !tables.some((table) => table.code === code);
  const free = [...Array(MOST_TABLES).keys()].filter(
    (place) => !tables.some((table) => table.place === place),
  );
  const waiting = playing.filter(isWaiting);
  return [
    ...tables,
    ...free.flatMap((place, index) => (waiting[index] ? [{ code: waiting[index], place }] : [])),
  ];
}

function closeUpOf(
  { tables, closeUp, lastCloseUp, cutAt }: Programme,
  { news, now }: Evening,
): string | null {
  const since = now - cutAt;
  if (closeUp !== null) {
    const { hasEnded, isDecisive } = news[closeUp] ?? {};
    const isWorthIt = hasEnded === true || since < MILLISECONDS[isDecisive ? 'longestCut' : 'shortestCut'];
    return isWorthIt && tables.some(({ code }) => code === closeUp) ? closeUp : null;
  }
  if (tables.length < 2 || since < MILLISECONDS.betweenCuts) return null;
  const decisive = tables.map(({ code }) => code).filter((code) => news[code]?.isDecisive);
  return decisive.find((code) => code !== lastCloseUp) ?? decisive[0] ?? null;
}

export function direct(before: Programme, evening: Evening): Programme {
  const { now, hasEvent } = evening;
  const kept = staying(before, evening);
  const isRoundOver = hasEvent && before.tables.length > 0 && kept.length === 0;
  const holdUntil = isRoundOver ? now + MILLISECONDS.bracket : before.holdUntil;
  const tables = now < holdUntil ? kept : filled(kept, evening);
  const closeUp = closeUpOf({ ...before, tables }, evening);
  const cutAt = closeUp === before.closeUp ? before.cutAt : now;
  return { tables, closeUp, lastCloseUp: closeUp ?? before.lastCloseUp, cutAt, holdUntil };
}
