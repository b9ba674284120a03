// A club's tables and events.
import { ok, parseCode, refuse as refuseInCore } from '@tabletop-tanks/shared';
import { eventIdSchema, isOrganiser, refuse } from '@tabletop-tanks/shared/club';
import { draftMatch, newCode } from '@tabletop-tanks/shared/match';
import type { Response } from 'express';
import { setUpFor } from '../../match/bots/set-up';
import { newId } from '../../player/devices';
import { standingsCsv } from '../csv';
import { actOnEvent, setUpsFor, startEvent } from '../events';
import { mayBeRated } from '../played';
import type { ClubServices } from '../services';
import { clearTable, deal, openTable } from '../tables';
import { eventViewOf } from '../views';
import { replyAfter, type ClubHandlers } from './access';

const eventIdOf = (input: string): string => eventIdSchema.safeParse(input).data ?? '';

export function playHandlers(
  services: ClubServices,
): ClubHandlers<'openTable' | 'clearTable' | 'deal' | 'startEvent' | 'event' | 'standingsCsv' | 'act'> {
  return {
    async openTable({ club: { id }, member, body, change }) {
      if (body.public && !isOrganiser(member)) return refuseInCore('organiser-opens');
      const setUp = await setUpFor(services, body);
      if (!setUp.ok) return setUp;
      const terms = { ...body, liveAim: body.liveAim && !mayBeRated(body) };
      const record = draftMatch(services, newCode(services.entropy), terms, setUp.value, {
        host: member.id,
        club: { id, isEvent: false, isMembersOnly: !body.public },
      });
      return replyAfter(
        change((club) => openTable(services, club, record)),
        { code: record.code },
      );
    },
    clearTable: ({ params, change }) =>
      replyAfter(
        change((club, member) => clearTable(services, club, member, parseCode(params.match) ?? '')),
        null,
      ),
    async deal({ body, change }) {
      const dealt = await change((club, member) => deal(services, club, member, body));
      if (!dealt.ok) return dealt;
      const isTable = (code: string): boolean =>
        dealt.value.matches.some((match) => match.code === code && match.event === null);
      return ok({ codes: dealt.value.opened.map(({ code }) => code).filter(isTable) });
    },
    async startEvent({ body, change }) {
      const setUps = await setUpsFor(services, body);
      if (!setUps.ok) return setUps;
      const { id = newId(services) } = body;
      return replyAfter(
        change((club) => startEvent(services, club, { ...body, id }, setUps.value), id),
        { id },
      );
    },
    async event({ club, params }) {
      const event = await eventViewOf(services, club, eventIdOf(params.event));
      return event ? ok(event) : refuse('no-such-event');
    },
    async standingsCsv({ club, params }) {
      const event = await eventViewOf(services, club, eventIdOf(params.event));
      if (!event) return refuse('no-such-event');
      return ok((response: Response) => response.attachment('standings.csv').send(standingsCsv(club, event)));
    },
    act({ params, body, change }) {
      const id = eventIdOf(params.event);
      return replyAfter(
        change((club, member) => actOnEvent(club, member, id, body), id),
        null,
      );
    },
  };
}
