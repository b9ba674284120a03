// The smoke test that `check-package.ts` and `check-image.ts` run against a started server.
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { CreatedMatch } from '@tabletop-tanks/shared/protocol/http';
import type { MatchSummary } from '@tabletop-tanks/shared/protocol/room-state';

/** Settings under which bots finish a match at once. */
export const FAST_BOTS = { BOT_PACE_MS: '0', SWEEP_SECONDS: '0.1' };

export async function addressOf(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const port = /localhost:(\d+)/.exec(line)?.[1];
    if (port) return `http://127.0.0.1:${port}`;
  }
  throw new Error('The server did not start');
}

export async function summaryOf(url: string, code: string): Promise<MatchSummary> {
  const response = await fetch(`${url}/api/matches/${code}`);
  if (!response.ok) throw new Error(`Asking for match ${code} gave ${response.status}`);
  return (await response.json()) as MatchSummary;
}

/** Loads the page, and has two bots play to the end. */
export async function playMatch(url: string): Promise<MatchSummary> {
  const page = await (await fetch(url)).text();
  const script = /src="([^"]+\.js)"/.exec(page)?.[1];
  if (!script || !(await fetch(new URL(script, url))).ok) throw new Error('The client is missing');
  const body = JSON.stringify({ game: 'table-tank', seats: ['normal', 'easy'] });
  const created = await fetch(`${url}/api/matches`, { method: 'POST', body });
  const { code } = (await created.json()) as CreatedMatch;
  for (;;) {
    const summary = await summaryOf(url, code);
    if (summary.phase === 'finished') return summary;
    await delay(100);
  }
}
