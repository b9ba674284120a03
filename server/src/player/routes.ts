import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { fail, ok } from '@tabletop-tanks/shared/basics/result';
import { HOUR_MS } from '@tabletop-tanks/shared/basics/time';
import { hashToken, newCode, newToken } from '@tabletop-tanks/shared/match/secrets';
import { PAIRING, PLAYER_LIMITS } from '@tabletop-tanks/shared/player/limits';
import { playerRoutes, playerStatuses } from '@tabletop-tanks/shared/player/routes';
import { parseCode } from '@tabletop-tanks/shared/protocol/http';
import type { PlayerName } from '@tabletop-tanks/shared/protocol/players';
import { phrase, refuse } from '@tabletop-tanks/shared/text/phrases';
import type { Request, Response, Router } from 'express';
import { localRooms } from '../match/room/match-room';
import { servedMatches } from '../match/room/revise';
import { inBackground } from '../platform/background';
import type { LiveRooms } from '../platform/colyseus/live-room';
import { announce, TOPICS } from '../platform/colyseus/news';
import { announceSignOut } from '../platform/colyseus/signed-out';
import type { SignedInPlayer } from '../platform/db/devices';
import {
  byDevice,
  clearCookie,
  cookieToken,
  givenToken,
  playerGuards,
  setCookie,
} from '../platform/http/auth';
import { perDay, perMinute } from '../platform/http/guards';
import { guessRefusal } from '../platform/http/guesses';
import { DONE, featureRouter, type Outcome, type Sender } from '../platform/http/router';
import { block, decline } from './challenges';
import { applyClaim } from './claims';
import { newDevice, newId } from './devices';
import { finishDeletion, finishSignOuts } from './leaving';
import { checkGrowth, checkMerge } from './limits';
import { NewcomerStorage } from './newcomer-storage';
import { exportOf, profileOf, type ExportSources } from './personal-data';
import type { PlayerServices } from './services';

async function findPairing(
  services: PlayerServices,
  request: Request,
  code: string,
): Promise<Outcome<{ codeHash: string; owner: PlayerName }>> {
  // Normalise a short pairing code, which people type by hand. A recovery link's code must match exactly.
  const shortCode = parseCode(code, PAIRING.codeLength);
  const codeHash = hashToken(shortCode ?? code.trim());
  const owner = await services.pairings.ownerOf(codeHash);
  // A recovery code is too long to guess, so a correct one bypasses the limit on wrong guesses.
  if (owner && shortCode === null) return ok({ codeHash, owner });
  const wrong = phrase('no-such-pairing');
  const refusal = guessRefusal(services, request, owner !== null, wrong);
  return owner && !refusal ? ok({ codeHash, owner }) : fail(refusal ?? wrong);
}

/** Streams `rest` as JSON, with the player's saved items added under `field`. They can total megabytes. */
function streamWithThings(
  { kept, log }: PlayerServices,
  player: string,
  rest: object,
  field: string,
): Sender {
  async function* pieces(): AsyncGenerator<string> {
    let separator = '';
    yield `${JSON.stringify(rest).slice(0, -1)},"${field}":[`;
    for await (const things of kept.pages(player))
      for (const thing of things) {
        yield separator + JSON.stringify(thing);
        separator = ',';
      }
    yield ']}';
  }
  // A failure closes the connection, so a truncated reply never looks complete. Usually the client just disconnected.
  return (response) =>
    pipeline(Readable.from(pieces(), { objectMode: false }), response.type('json')).catch((error: unknown) =>
      log.info({ err: error }, 'A player’s things were not sent whole'),
    );
}

const SAVE_LAST_SEEN_EVERY_MS = HOUR_MS;

const EXPORTS_PER_MINUTE = 10;

export function playerRouter(services: PlayerServices & ExportSources, inboxes: LiveRooms): Router {
  const { devices, players, pairings, signOuts, inbox, friends, kept, newcomers } = services;
  const { settings, entropy, time, log } = services;
  const matches = servedMatches(services);

  /** Renews the cookie, saves the device's last-seen time, and returns the player's id and name. */
  const recordVisit = ({ id, name, device, seenAt }: SignedInPlayer, response: Response): PlayerName => {
    const cookie = givenToken(response.req) ? undefined : cookieToken(response.req, settings);
    if (cookie) setCookie(response, settings, cookie);
    if (Math.abs(Date.now() - seenAt) > SAVE_LAST_SEEN_EVERY_MS)
      inBackground(log, players.noteVisit({ id, device }, time.now()));
    return { id, name };
  };
  const storage = new NewcomerStorage(services);
  const allThings = async (player: string): Promise<Sender> =>
    streamWithThings(services, player, { restoredAt: await kept.restoredAt() }, 'things');

  return featureRouter(services, {
    routes: playerRoutes,
    statuses: playerStatuses,
    guards: playerGuards(services),
    limits: {
      create: [perDay(settings.PLAYERS_PER_DAY, 'too-many-players')],
      joinInbox: [perMinute(settings.JOINS_PER_MINUTE)],
      export: [perMinute(EXPORTS_PER_MINUTE, { keyGenerator: byDevice(services) })],
    },
    handlers: {
      // The player and their devices
      async create({ body, request, response }) {
        // Reuse the cookie's player, so that a second tab does not replace it. Only browsers send an Origin.
        const cookie = request.get('Origin') && cookieToken(request, settings);
        const known = cookie && (await devices.playerWith(hashToken(cookie)));
        if (known) {
          response.status(200);
          return ok({ id: known.id });
        }
        const [id, { device, token }] = [newId(services), newDevice(services, request.get('User-Agent'))];
        await players.create({ id, name: body.name }, device, time.now());
        setCookie(response, settings, token);
        return ok({ id, token });
      },
      async newPairing({ player }) {
        const { devices: limit, pairingCodes } = PLAYER_LIMITS;
        if ((await players.devicesOf(player)).length >= limit) return refuse('too-many-devices', { limit });
        const code = newCode(entropy, PAIRING.codeLength);
        await pairings.addCode(player, hashToken(code), Date.now() + PAIRING.minutes * 60_000, pairingCodes);
        return ok({ code });
      },
      async newRecovery({ player }) {
        const code = newToken(entropy);
        await pairings.replaceRecovery(player, hashToken(code));
        return ok({ code });
      },
      async previewPairing({ body, request }) {
        const pairing = await findPairing(services, request, body.code);
        return pairing.ok ? ok(pairing.value.owner) : pairing;
      },
      async pair({ player, body, request, response }) {
        const pairing = await findPairing(services, request, body.code);
        if (!pairing.ok) return pairing;
        const { codeHash, owner } = pairing.value;
        const fresh = newDevice(services, request.get('User-Agent'));
        const loadedHere = player
          ? (await players.matchesOf(player.id)).filter((code) => localRooms.has(code))
          : [];
        const redeemed = await pairings.redeem({
          codeHash,
          player: owner.id,
          device: player ?? fresh.device,
          mostDevices: PLAYER_LIMITS.devices,
          checkMerge,
          loadedHere,
        });
        if (!redeemed.ok) return redeemed;
        if (player) {
          await Promise.all(
            loadedHere.flatMap((code) => localRooms.get(code)?.applyMerge(player.id, owner.id) ?? []),
          );
          await announceSignOut(services);
        } else setCookie(response, settings, fresh.token);
        announce(TOPICS.player(owner.id));
        // A merged device keeps its token. If that token came in the cookie, leave it out so that scripts cannot read it.
        return ok({ id: owner.id, token: player ? givenToken(request) : fresh.token });
      },
      async signOut({ player, params, response }) {
        if (!(await signOuts.add(player, params.device))) return refuse('no-such-device');
        await announceSignOut(services);
        announce(TOPICS.player(player.id));
        await finishSignOuts(services, matches, player.id);
        if (params.device === player.device) clearCookie(response, settings);
        return DONE;
      },
      async signedOut({ request }) {
        const token = givenToken(request) ?? cookieToken(request, settings);
        const reason = token === undefined ? null : await signOuts.reasonFor(hashToken(token));
        return ok(reason && { reason });
      },
      async delete({ player, response }) {
        await players.startDeleting(player);
        await announceSignOut(services);
        await finishDeletion(services, matches, player.id);
        clearCookie(response, settings);
        return DONE;
      },
      // Their profile, inbox and friends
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
      joinInbox: async ({ player: { id, device }, request }) =>
        ok(await inboxes.reserveSeat(request, id, { player: { id, device } })),
      // Their saved maps, armies and progress
      kept: async ({ player }) => ok(await allThings(player.id)),
      async keep({ player, body }) {
        if (await newcomers.includes(player.id)) await storage.refresh();
        const refusal = await kept.change(
          player,
          body.changes,
          (growth) => checkGrowth(growth) ?? storage.reserve(growth),
        );
        if (refusal) return fail(refusal);
        announce(TOPICS.profile(player.id));
        return ok(await allThings(player.id));
      },
      async export({ player, response }) {
        const exported = await exportOf(services, player);
        response.attachment('tabletop-tanks-player.json');
        return ok(streamWithThings(services, player.id, exported, 'kept'));
      },
    },
  });
}
