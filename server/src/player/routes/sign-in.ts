// The routes that create a player, pair and sign out devices, and delete the player.
import { fail, ok, parseCode, phrase, refuse, type PlayerName } from '@tabletop-tanks/shared';
import { hashToken, newCode, newToken } from '@tabletop-tanks/shared/match/secrets';
import { PAIRING, PLAYER_LIMITS } from '@tabletop-tanks/shared/player/limits';
import type { Request } from 'express';
import { localRooms } from '../../match/room/match-room';
import { servedMatches } from '../../match/room/revise';
import { announce, TOPICS } from '../../platform/colyseus/news';
import { announceSignOut } from '../../platform/colyseus/signed-out';
import { clearCookie, cookieToken, givenToken, setCookie } from '../../platform/http/auth';
import { guessRefusal } from '../../platform/http/guesses';
import { DONE, type Outcome } from '../../platform/http/router';
import { newDevice, newId } from '../devices';
import { finishDeletion, finishSignOuts } from '../leaving';
import { checkMerge } from '../limits';
import type { PlayerHandlers, PlayerServices } from '../services';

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

export function signInHandlers(
  services: PlayerServices,
): PlayerHandlers<
  'create' | 'newPairing' | 'newRecovery' | 'previewPairing' | 'pair' | 'signOut' | 'signedOut' | 'delete'
> {
  const { devices, players, pairings, signOuts, settings, entropy, time } = services;
  const matches = servedMatches(services);
  return {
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
  };
}
