import type * as z from 'zod';
import { ok } from '../../basics/result';
import { requestSchemas, type Requests, type RequestType } from '../../protocol/messages';
import { parse } from '../../text/parse';
import { removeSpectator, setClosed, setCommentator, setMembersOnly, setOpen, setPublic } from './audience';
import type { Connection } from './connection';
import type { Match } from '../match';
import type { Answer } from '../life/request-queue';
import { moveSeat, ready, reclaim, setSeat, share, sit } from '../seats/seating';
import type { Show } from './show';

/** The match answers for what is stored, and the rest for what is not. */
interface Answerers {
  readonly match: Match;
  readonly show: Show;
  point(connection: Connection, place: Requests['point']): Answer;
}

type Handlers = {
  readonly [Type in RequestType]: (
    answerers: Answerers,
    connection: Connection,
    request: Requests[Type],
  ) => Answer | Promise<Answer>;
};

const schemas: { readonly [Type in RequestType]: z.ZodType<Requests[Type]> } = requestSchemas;

const handlers: Handlers = {
  sit: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => sit(context, request, match.module.rules)),
  ready: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => ready(context, request, match.module.rules)),
  setSeat: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => setSeat(context, request, match.ports.limits.absentSeconds)),
  moveSeat: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => moveSeat(context, request, match.module.rules)),
  point: (answerers, connection, place) => answerers.point(connection, place),
  aim: ({ show }, connection, request) => show.takeAim(connection, request),
  react: ({ show }, connection, request) => show.react(connection, request),
  draw: ({ show }, connection, request) => show.draw(connection, request),
  reclaim: ({ match }, { visitor }, request) => match.change(visitor, (context) => reclaim(context, request)),
  share: ({ match }, { visitor }, request) => match.change(visitor, (context) => share(context, request)),
  nudge: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => match.waits.nudge(context, request)),
  countDown: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => match.waits.countDown(context, request)),
  look: ({ match }, { visitor }, request) => match.bookmarks.look(visitor, request),
  setOpen: ({ match }, { visitor }, request) => match.change(visitor, (context) => setOpen(context, request)),
  setPublic: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => setPublic(context, request)),
  setClosed: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => setClosed(context, request)),
  setMembersOnly: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => setMembersOnly(context, request)),
  removeSpectator: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => removeSpectator(context, request, match.attendance.visitors)),
  setCommentator: ({ match }, { visitor }, request) =>
    match.change(visitor, (context) => setCommentator(context, request, match.attendance.visitors)),
  act: ({ match }, { visitor }, request) => match.act(visitor, request),
  resign: ({ match }, { visitor }, request) => match.resign(visitor, request),
  offer: ({ match }, { visitor }, request) => match.offer(visitor, request),
  rematch: ({ match }, { visitor }) => match.rematch.ask(() => match.situationOf(visitor)),
  say: ({ match }, { visitor }, request) => match.say(visitor, request),
  emote: ({ match }, { visitor }, request) => match.say(visitor, request),
  sync({ match }, connection) {
    connection.notify('snapshot', match.snapshot());
    return ok(null);
  },
  ping({ match }, connection) {
    // A device that slept has lost count, so each ping sets its clock again.
    if (match.record.clock) connection.notify('clock', { leftMs: match.timeLeft });
    connection.notify('pong', null);
    return ok(null);
  },
};

export function isRequestType(type: string): type is RequestType {
  return Object.hasOwn(requestSchemas, type);
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- ties each schema to its handler
export function answerRequest<Type extends RequestType>(
  answerers: Answerers,
  connection: Connection,
  type: Type,
  payload: unknown,
): Answer | Promise<Answer> {
  const request = parse(schemas[type], payload, type);
  return request.ok ? handlers[type](answerers, connection, request.value) : request;
}
