// Types for the benchmark's own packages, which a normal install leaves out, so that type checking works without them.
// TypeScript prefers these declarations even when the packages are installed.
// `commander` and `ws` need none, because the server depends on both.

declare module 'boardgame.io' {
  export interface FnContext<State> {
    G: State;
    playerID: string;
    random: { Die(sides: number): number; Number(): number };
  }

  export interface Game<State> {
    name: string;
    setup(context: Pick<FnContext<State>, 'random'>, setupData: unknown): State;
    moves: Record<
      string,
      { move(context: FnContext<State>, argument: unknown): State | 'INVALID_MOVE'; client: boolean }
    >;
    turn: {
      minMoves: number;
      maxMoves: number;
      order: Record<'first' | 'next', (context: { G: State }) => number>;
    };
    endIf(context: { G: State }): unknown;
    disableUndo: boolean;
    deltaState: boolean;
  }
}

declare module 'boardgame.io/core' {
  export const INVALID_MOVE: 'INVALID_MOVE';
}

declare module 'boardgame.io/server' {
  import type { Server as HttpServer } from 'node:http';
  import type { ListenOptions } from 'node:net';
  import type { Game } from 'boardgame.io';

  export const Origins: { LOCALHOST: RegExp };
  export const FlatFile: new (options: { dir: string }) => object;
  export function Server<State>(config: { games: Game<State>[]; db?: object; origins: RegExp[] }): {
    /** Its own types allow only a number, but it hands `port` straight to Node's `listen`. */
    run(config: { port: number | ListenOptions }): Promise<{ appServer: HttpServer }>;
  };
}

declare module 'immer' {
  export function original<Value>(draft: Value): Value | undefined;
}

declare module 'msgpackr' {
  export function pack(value: unknown): Buffer;
  export function unpack(bytes: Uint8Array): unknown;
  export function unpackMultiple(bytes: Uint8Array): unknown[];
}

declare module 'p-map' {
  export default function pMap<Item, Mapped>(
    items: Iterable<Item>,
    mapper: (item: Item) => Promise<Mapped>,
    options: { concurrency: number },
  ): Promise<Mapped[]>;
}

declare module 'rfc6902' {
  export interface Operation {
    op: string;
    path: string;
  }
  export function applyPatch(target: unknown, patch: Operation[]): (Error | null)[];
}

declare module 'simple-statistics' {
  export function extent(values: readonly number[]): [number, number];
  export function median(values: readonly number[]): number;
  export function quantile(values: readonly number[], share: number): number;
}
