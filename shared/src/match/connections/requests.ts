import type * as z from 'zod';
import { ok } from '../../basics/result';
import { requestSchemas, type Requests, type RequestType } from '../../protocol/messages';
import { parse } from '../../text/parse';
import type { Change, RequestContext } from '../life/change';
import type { Answer } from '../life/request-queue';
import type { Match } from '../match';
import { clearDoodle, setDoodle } from '../seats/doodles';
import { setSeatCount, start } from '../seats/resizing';
import { moveSeat, ready, reclaim, setSeat, share, sit } from '../seats/seating';
import { removeSpectator, setClosed, setCommentator, setMembersOnly, setOpen, setPublic } from './audience';
import type { Connection } from './connection';
import type { Show } from './show';

/** `match` handles the requests that store something. `show` and `point` handle the rest. */
interface Targets {
  readonly match: Match;
  readonly show: Show;
  point(connection: Connection, point: Requests['point']): Answer;
}

type Handlers = {
  readonly [Type in RequestType]: (
    targets: Targets,
    connection: Connection,
    request: Requests[Type],
  ) => Answer | Promise<Answer>;
};

const schemas: { readonly [Type in RequestType]: z.ZodType<Requests[Type]> } = requestSchemas;

/** Makes the handler of a request that changes the record. */
const changing =
  <Request>(judge: (context: RequestContext, request: Request, match: Match) => Change) =>
  ({ match }: Targets, { visitor }: Connection, request: Request): Promise<Answer> =>
    match.change(visitor, (context) => judge(context, request, match));

const handlers: Handlers = {
  sit: changing((context, request, match) => sit(context, request, match.module.rules)),
  ready: changing((context, request, match) => ready(context, request, match.module.rules)),
  setSeat: changing((context, request, match) => setSeat(context, request, match.ports.limits.absentSeconds)),
  setSeatCount: changing((context, request, match) => setSeatCount(context, request, match.module.rules)),
  start: changing((context, _request, match) => start(context, match.module, match.ports.entropy)),
  moveSeat: changing((context, request, match) => moveSeat(context, request, match.module.rules)),
  point: (targets, connection, point) => targets.point(connection, point),
  aim: ({ show }, connection, request) => show.takeAim(connection, request),
  react: ({ show }, connection, request) => show.react(connection, request),
  draw: ({ show }, connection, request) => show.draw(connection, request),
  reclaim: changing(reclaim),
  share: changing(share),
  setDoodle: changing(setDoodle),
  clearDoodle: changing(clearDoodle),
  nudge: changing((context, request, match) => match.waits.nudge(context, request)),
  countDown: changing((context, request, match) => match.waits.countDown(context, request)),
  look: ({ match }, { visitor }, request) => match.look(visitor, request),
  setOpen: changing(setOpen),
  setPublic: changing(setPublic),
  setClosed: changing(setClosed),
  setMembersOnly: changing(setMembersOnly),
  removeSpectator: changing((context, request, match) =>
    removeSpectator(context, request, match.attendance.visitors),
  ),
  setCommentator: changing((context, request, match) =>
    setCommentator(context, request, match.attendance.visitors),
  ),
  act: (_targets, connection, request) => connection.act(request),
  resign: ({ match }, { visitor }, request) => match.resign(visitor, request),
  offer: ({ match }, { visitor }, request) => match.offer(visitor, request),
  rematch: ({ match }, { visitor }) => match.rematch.ask(visitor),
  say: ({ match }, { visitor }, request) => match.say(visitor, request),
  emote: ({ match }, { visitor }, request) => match.say(visitor, request),
  taunt: ({ match }, { visitor }, request) => match.taunt(visitor, request),
  sync({ match }, connection) {
    connection.notify('snapshot', match.snapshot());
    return ok(null);
  },
  ping({ match }, connection) {
    // A device that slept has lost count, so each ping sets its clock again.
    if (match.record.clock) connection.notify('clock', match.clock);
    connection.notify('pong', null);
    return ok(null);
  },
};

export function isRequestType(type: string): type is RequestType {
  return Object.hasOwn(requestSchemas, type);
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- ties each schema to its handler
export function answerRequest<Type extends RequestType>(
  targets: Targets,
  connection: Connection,
  type: Type,
  payload: unknown,
): Answer | Promise<Answer> {
  const request = parse(schemas[type], payload, type);
  return request.ok ? handlers[type](targets, connection, request.value) : request;
}
