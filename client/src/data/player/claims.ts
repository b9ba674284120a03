import type { Claim } from '@tabletop-tanks/shared';
import { chunk, difference, uniq } from 'es-toolkit';
import * as z from 'zod';
import { send } from '../net/api';
import { credentialsFor, knownSeries } from '../storage/credentials';
import { forgetMatch, ownMatches } from '../storage/own-matches';
import { Slot } from '../storage/slot';
import { me } from './me';

const AT_ONCE = 50;

/** Only once, or a device that was signed out would get its seats back with its next player. */
const hasClaimedAll = new Slot('claimed', z.boolean());

/** The player who has been given all that this browser said before it was theirs. */
const chatClaimedBy = new Slot('chat-claimed', z.string());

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
  const player = me.peek()?.id ?? '';
  const chats = chatClaimedBy.read() === player ? [] : difference(knownSeries(), chains);
  const claims = [
    ...chains.map((series) => claimOf(series)),
    ...rematches.map(({ code, series }) => claimOf(code, series)),
    ...chats.map((series) => ({ ...claimOf(series), chatOnly: true })),
  ];
  for (const some of chunk(claims, AT_ONCE))
    if (!(await send('POST', 'api/me/claims', { claims: some })).ok) return;
  hasClaimedAll.write(true);
  chatClaimedBy.write(player);
  for (const { code } of seated) forgetMatch(code);
}

/** Gives this device's player the seats that its browser holds by tokens, and the lines that those said. */
export function handOverTokens(): Promise<void> {
  underWay ??= handOver().finally(() => (underWay = null));
  return underWay;
}
