import { joinOptionsSchema, parse, phrase } from '@tabletop-tanks/shared';
import { joinRefusal, identify, readLog } from '@tabletop-tanks/shared/match';
import { Router, type Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { memberOf } from '../club/members';
import { warnOfProxy } from '../platform/http/proxy-faults';
import { NodeFullError, reservePlace } from './room/directory';
import type { Services } from '../platform/services';
import { callerOf, refuseStranger } from '../platform/http/auth';
import { sendRefusal } from '../platform/http/errors';
import { ownJsonBody, perMinute } from '../platform/http/guards';
import { clubPassOf, seatKeyOf, type WithMatch } from './look-up';
import { socketAddress } from '../platform/http/socket-addresses';

/** A player's joins are counted by their seat, so that others at their address cannot use them up. */
async function joinerOf(services: Services, request: Request): Promise<string> {
  return (await seatKeyOf(services, request)) ?? ipKeyGenerator(request.ip ?? '');
}

/** The one route that the stock Colyseus client needs. Clients never create rooms. */
export function matchmakingRoutes(services: Services, withMatch: WithMatch): Router {
  const { settings, entropy } = services;
  const router = Router();
  router.post(
    '/joinById/:code',
    ownJsonBody(services),
    perMinute(settings.JOINS_PER_MINUTE, { keyGenerator: (request) => joinerOf(services, request) }),
    withMatch(async (record, request, response) => {
      const options = parse(joinOptionsSchema, request.body ?? {}, 'options');
      if (!options.ok) return sendRefusal(response, 400, options.error);
      const { player, ...rest } = options.value;
      const caller = await callerOf(services, request);
      // A page whose cookie is no good any more may still watch.
      if (player !== undefined && !caller) return refuseStranger(response);
      const club = record.club && caller && (await services.store.clubs.roster(record.club.id));
      const member = club ? memberOf(club, caller.id) : undefined;
      const joiner = {
        ...rest,
        players: caller?.aliases,
        device: caller?.device,
        label: member?.label,
        ...(await clubPassOf(services, request, record)),
      };
      const bar = joinRefusal(record, identify(record, joiner, entropy));
      if (bar) return sendRefusal(response, 403, bar);
      // A proxy that refuses sockets leaves no other trace here.
      if (request.query.sockets === 'failing') warnOfProxy(services.log, 'sockets-blocked', request);
      const origin = request.headers.origin ?? null;
      const address = ipKeyGenerator(request.ip ?? '');
      const reservation = await reservePlace(record.code, { ...joiner, address, origin }, settings).catch(
        async (error: unknown) => {
          // Colyseus passes on only the text of a room's failure, so look for the one cause that has an answer of its own.
          if (record.header && !(error instanceof NodeFullError))
            await readLog(services, record, record.header);
          throw error;
        },
      );
      const { roomId, name, processId, publicAddress } = reservation.room;
      response.json({
        sessionId: reservation.sessionId,
        room: {
          roomId,
          name,
          processId,
          publicAddress: publicAddress && socketAddress(publicAddress, request, settings),
        },
      });
    }),
  );
  router.use((_request, response) => sendRefusal(response, 400, phrase('join-by-code')));
  return router;
}
