import { HOUR_MS, ok, parseCode, refuse, type PlayerName } from '@tabletop-tanks/shared';
import type { Response } from 'express';
import { announce, TOPICS } from '../../platform/colyseus/news';
import type { SignedInPlayer } from '../../platform/db/devices';
import { cookieToken, givenToken, setCookie } from '../../platform/http/auth';
import { DONE } from '../../platform/http/router';
import { inBackground } from '../../platform/in-background';
import { block, decline } from '../challenges';
import { applyClaim } from '../claims';
import { profileOf } from '../personal-data';
import type { PlayerHandlers, PlayerServices } from '../services';

const SAVE_LAST_SEEN_EVERY_MS = HOUR_MS;

export function meHandlers(
  services: PlayerServices,
): PlayerHandlers<
  'me' | 'meIfAny' | 'update' | 'profile' | 'matches' | 'claim' | 'decline' | 'block' | 'unblock'
> {
  const { players, inbox, friends, settings, time, log } = services;

  /** Renews the cookie, saves the device's last-seen time, and returns the player's id and name. */
  const recordVisit = ({ id, name, device, seenAt }: SignedInPlayer, response: Response): PlayerName => {
    const cookie = givenToken(response.req) ? undefined : cookieToken(response.req, settings);
    if (cookie) setCookie(response, settings, cookie);
    if (Math.abs(Date.now() - seenAt) > SAVE_LAST_SEEN_EVERY_MS)
      inBackground(log, players.noteVisit({ id, device }, time.now()));
    return { id, name };
  };

  return {
    me: ({ player, response }) => ok(recordVisit(player, response)),
    meIfAny: ({ player, response }) => ok(player && recordVisit(player, response)),
    async update({ player, body }) {
      const updated = await players.update(player, body);
      announce(TOPICS.player(player.id));
      announce(TOPICS.profile(player.id));
      return ok(updated);
    },
    profile: async ({ player }) => ok(await profileOf(services, player)),
    matches: async ({ player, query }) => ok(await inbox.page(player, query, time.now())),
    // `claim` and `decline` never reveal whether a match exists, because only its code protects a private match.
    async claim({ player, body }) {
      for (const claim of body.claims)
        await applyClaim(services, player, { ...claim, code: parseCode(claim.code) ?? '' });
      return DONE;
    },
    async decline({ player, params }) {
      const code = parseCode(params.code);
      if (code) await decline(services, player, code);
      return DONE;
    },
    block: async ({ player, params }) =>
      (await block(services, player, params.player)) ? DONE : refuse('no-such-player'),
    async unblock({ player, params }) {
      await friends.unblock(player, params.player);
      return DONE;
    },
  };
}
