import type * as z from 'zod';
import { ok } from '../../basics/result';
import { requestSchemas, type Requests, type RequestType } from '../../protocol/messages';
import { parse } from '../../text/parse';
import { removeSpectator, setClosed, setCommentator, setMembersOnly, setOpen, setPublic } from './audience';
import type { Guest } from './guest';
import type { Match } from '../match';
import type { Answer } from '../life/request-queue';
import { moveSeat, ready, reclaim, setSeat, share, sit } from '../seats/seating';
import type { Show } from './show';

/** The match answers for what is stored, and the rest for what is not. */
interface Answerers {
  readonly match: Match;
  readonly show: Show;
  point(guest: Guest, place: Requests['point']): Answer;
}

type Handlers = {
  readonly [Type in RequestType]: (
    answerers: Answerers,
    guest: Guest,
    request: Requests[Type],
  ) => Answer | Promise<Answer>;
};

const schemas: { readonly [Type in RequestType]: z.ZodType<Requests[Type]> } = requestSchemas;

const handlers: Handlers = {
  sit: ({ match }, { visitor }, request) =>
    match.change(visitor, (asker) => sit(asker, request, match.module.rules)),
  ready: ({ match }, { visitor }, request) =>
    match.change(visitor, (asker) => ready(asker, request, match.module.rules)),
  setSeat: ({ match }, { visitor }, request) =>
    match.change(visitor, (asker) => setSeat(asker, request, match.ports.limits.absentSeconds)),
  moveSeat: ({ match }, { visitor }, request) =>
    match.change(visitor, (asker) => moveSeat(asker, request, match.module.rules)),
  point: (answerers, guest, place) => answerers.point(guest, place),
  aim: ({ show }, guest, request) => show.takeAim(guest, request),
  react: ({ show }, guest, request) => show.react(guest, request),
  draw: ({ show }, guest, request) => show.draw(guest, request),
  reclaim: ({ match }, { visitor }, request) => match.change(visitor, (asker) => reclaim(asker, request)),
  share: ({ match }, { visitor }, request) => match.change(visitor, (asker) => share(asker, request)),
  nudge: ({ match }, { visitor }, request) =>
    match.change(visitor, (asker) => match.waits.nudge(asker, request)),
  countDown: ({ match }, { visitor }, request) =>
    match.change(visitor, (asker) => match.waits.countDown(asker, request)),
  look: ({ match }, { visitor }, request) => match.bookmarks.look(visitor, request),
  setOpen: ({ match }, { visitor }, request) => match.change(visitor, (asker) => setOpen(asker, request)),
  setPublic: ({ match }, { visitor }, request) => match.change(visitor, (asker) => setPublic(asker, request)),
  setClosed: ({ match }, { visitor }, request) => match.change(visitor, (asker) => setClosed(asker, request)),
  setMembersOnly: ({ match }, { visitor }, request) =>
    match.change(visitor, (asker) => setMembersOnly(asker, request)),
  removeSpectator: ({ match }, { visitor }, request) =>
    match.change(visitor, (asker) => removeSpectator(asker, request, match.attendance.visitors)),
  setCommentator: ({ match }, { visitor }, request) =>
    match.change(visitor, (asker) => setCommentator(asker, request, match.attendance.visitors)),
  act: ({ match }, { visitor }, request) => match.act(visitor, request),
  resign: ({ match }, { visitor }, request) => match.resign(visitor, request),
  offer: ({ match }, { visitor }, request) => match.offer(visitor, request),
  rematch: ({ match }, { visitor }) => match.rematch.ask(() => match.situationOf(visitor)),
  say: ({ match }, { visitor }, request) => match.say(visitor, request),
  emote: ({ match }, { visitor }, request) => match.say(visitor, request),
  sync({ match }, guest) {
    guest.notify('snapshot', match.snapshot());
    return ok(null);
  },
  ping({ match }, guest) {
    // A device that slept has lost count, so each ping sets its clock again.
    if (match.record.clock) guest.notify('clock', { leftMs: match.timeLeft });
    guest.notify('pong', null);
    return ok(null);
  },
};

export function isRequestType(type: string): type is RequestType {
  return Object.hasOwn(requestSchemas, type);
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- ties each schema to its handler
export function answerRequest<Type extends RequestType>(
  answerers: Answerers,
  guest: Guest,
  type: Type,
  payload: unknown,
): Answer | Promise<Answer> {
  const request = parse(schemas[type], payload, type);
  return request.ok ? handlers[type](answerers, guest, request.value) : request;
}
