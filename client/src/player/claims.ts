import type { Claim } from '@tabletop-tanks/shared';
import { chunk, uniq } from 'es-toolkit';
import * as z from 'zod';
import { send } from '../net/api';
import { credentialsFor, knownSeries } from '../storage/credentials';
import { forgetMatch, ownMatches } from '../storage/own-matches';
import { Slot } from '../storage/slot';

const AT_ONCE = 50;

/** Only once, or a device that was signed out would get its seats back with its next player. */
const hasClaimedAll = new Slot('claimed', z.boolean());

let underWay: Promise<void> | null = null;

function claimOf(code: string, series = code): Claim {
  const { token, hostToken } = credentialsFor(series);
  return { code, token, hostToken };
}

async function handOver(): Promise<void> {
  const seated = ownMatches();
  const chains = uniq([
    ...seated.map(({ series }) => series),
    ...(hasClaimedAll.read() ? [] : knownSeries()),
  ]);
  // A chain's first match may have expired.
  const rematches = seated.filter(({ code, series }) => code !== series);
  const claims = [
    ...chains.map((series) => claimOf(series)),
    ...rematches.map(({ code, series }) => claimOf(code, series)),
  ];
  for (const some of chunk(claims, AT_ONCE))
    if (!(await send('POST', 'api/me/claims', { claims: some })).ok) return;
  hasClaimedAll.write(true);
  for (const { code } of seated) forgetMatch(code);
}

/** Gives this device's player the seats that its browser holds by tokens. */
export function handOverTokens(): Promise<void> {
  underWay ??= handOver().finally(() => (underWay = null));
  return underWay;
}
