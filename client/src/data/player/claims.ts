import type { Claim } from '@tabletop-tanks/shared/player/routes';
import { chunk, difference, uniq } from 'es-toolkit';
import * as z from 'zod';
import { playerApi } from '../net/api';
import { seriesWithTokens, tokensFor } from '../storage/credentials';
import { forgetMatch, ownMatches } from '../storage/own-matches';
import { Slot } from '../storage/slot';
import { me } from './me';

const AT_ONCE = 50;

/** Seats are claimed in bulk only once, or a signed-out device would get them back with its next player. */
const hasClaimedAll = new Slot('claimed', z.boolean());
/** The player who has claimed the chat lines of this browser's tokens. */
const chatClaimedBy = new Slot('chat-claimed', z.string());

let pending: Promise<void> | null = null;

const claimOf = (code: string, series = code): Claim => ({ code, ...tokensFor(series) });

async function sendClaims(): Promise<void> {
  const seated = ownMatches();
  const seatedSeries = uniq([
    ...seated.map(({ series }) => series),
    ...(hasClaimedAll.read() ? [] : seriesWithTokens()),
  ]);
  // The first match of a series may have expired.
  const rematches = seated.filter(({ code, series }) => code !== series);
  const player = me.peek()?.id ?? '';
  const chats = chatClaimedBy.read() === player ? [] : difference(seriesWithTokens(), seatedSeries);
  const claims = [
    ...seatedSeries.map((series) => claimOf(series)),
    ...rematches.map(({ code, series }) => claimOf(code, series)),
    ...chats.map((series) => ({ ...claimOf(series), chatOnly: true })),
  ];
  for (const some of chunk(claims, AT_ONCE)) if (!(await playerApi.claim({ claims: some })).ok) return;
  hasClaimedAll.write(true);
  chatClaimedBy.write(player);
  for (const { code } of seated) forgetMatch(code);
}

/** Gives this device's player the seats and chat lines of the tokens that this browser has stored. */
export function claimTokens(): Promise<void> {
  pending ??= sendClaims().finally(() => (pending = null));
  return pending;
}
