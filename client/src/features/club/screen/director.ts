// Decides which matches a club's screen shows, and when it cuts to one of them.
import type { WatchStatus } from '../../spectate/tv/watched-match';

const MAX_TILES = 4;
const MILLISECONDS = {
  result: 7000,
  /** For a match that the club no longer lists, but that has not reported its end. */
  lingering: 20_000,
  bracket: 7000,
  shortestCut: 5000,
  longestCut: 30_000,
  betweenCuts: 4000,
};

interface Tile {
  readonly code: string;
  /** The index of its stage, and its order on the screen. */
  readonly index: number;
  /** When to remove it. Set once the match is over. */
  readonly until?: number;
}

export interface Programme {
  readonly tiles: readonly Tile[];
  /** The match that fills the screen, if any. */
  readonly closeUp: string | null;
  readonly lastCloseUp: string | null;
  readonly cutAt: number;
  /** No match is shown before this time, so that the bracket can be seen. */
  readonly holdUntil: number;
}

export interface Situation {
  /** The codes of the matches in play, the oldest first. */
  readonly playing: readonly string[];
  readonly statuses: Readonly<Partial<Record<string, WatchStatus>>>;
  readonly hasEvent: boolean;
  readonly now: number;
}

export const EMPTY_PROGRAMME: Programme = {
  tiles: [],
  closeUp: null,
  lastCloseUp: null,
  cutAt: -Infinity,
  holdUntil: 0,
};

function keptTiles({ tiles }: Programme, { playing, statuses, now }: Situation): Tile[] {
  return tiles.flatMap((tile) => {
    const { hasEnded, isGone } = statuses[tile.code] ?? {};
    const left = hasEnded
      ? MILLISECONDS.result
      : playing.includes(tile.code)
        ? Infinity
        : MILLISECONDS.lingering;
    const until = Math.min(tile.until ?? Infinity, now + left);
    return isGone || until <= now ? [] : [{ ...tile, ...(until < Infinity && { until }) }];
  });
}

function withFreeTilesFilled(tiles: readonly Tile[], { playing, statuses }: Situation): readonly Tile[] {
  const isWaiting = (code: string): boolean =>
    !statuses[code]?.isGone && !statuses[code]?.hasEnded && !tiles.some((tile) => tile.code === code);
  const free = [...Array(MAX_TILES).keys()].filter((index) => !tiles.some((tile) => tile.index === index));
  const waiting = playing.filter(isWaiting);
  return [
    ...tiles,
    ...free.flatMap((index, next) => (waiting[next] ? [{ code: waiting[next], index }] : [])),
  ];
}

function closeUpOf(
  { tiles, closeUp, lastCloseUp, cutAt }: Programme,
  { statuses, now }: Situation,
): string | null {
  const since = now - cutAt;
  if (closeUp !== null) {
    const { hasEnded, isDecisive } = statuses[closeUp] ?? {};
    const isWorthIt = hasEnded === true || since < MILLISECONDS[isDecisive ? 'longestCut' : 'shortestCut'];
    return isWorthIt && tiles.some(({ code }) => code === closeUp) ? closeUp : null;
  }
  if (tiles.length < 2 || since < MILLISECONDS.betweenCuts) return null;
  const decisive = tiles.map(({ code }) => code).filter((code) => statuses[code]?.isDecisive);
  return decisive.find((code) => code !== lastCloseUp) ?? decisive[0] ?? null;
}

export function direct(before: Programme, situation: Situation): Programme {
  const { now, hasEvent } = situation;
  const kept = keptTiles(before, situation);
  const isRoundOver = hasEvent && before.tiles.length > 0 && kept.length === 0;
  const holdUntil = isRoundOver ? now + MILLISECONDS.bracket : before.holdUntil;
  const tiles = now < holdUntil ? kept : withFreeTilesFilled(kept, situation);
  const closeUp = closeUpOf({ ...before, tiles }, situation);
  const cutAt = closeUp === before.closeUp ? before.cutAt : now;
  return { tiles, closeUp, lastCloseUp: closeUp ?? before.lastCloseUp, cutAt, holdUntil };
}
