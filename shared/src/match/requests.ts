import { ok, parse, requestSchemas, type Requests, type RequestType } from '@tabletop-tanks/shared';
import type * as z from 'zod';
import { removeSpectator, setClosed, setOpen, setPublic } from './audience';
import type { Answer, Match } from './match';
import * as seating from './seating';
import type { Guest } from './guest';

type Handlers = {
  readonly [Type in RequestType]: (
    match: Match,
    guest: Guest,
    request: Requests[Type],
  ) => Answer | Promise<Answer>;
};

const schemas: { readonly [Type in RequestType]: z.ZodType<Requests[Type]> } = requestSchemas;

const handlers: Handlers = {
  sit: (match, { visitor }, request) => match.change((record) => seating.sit(record, visitor, request)),
  ready: (match, { visitor }, request) => match.change((record) => seating.ready(record, visitor, request)),
  setSeat: (match, { visitor }, request) =>
    match.change((record) => seating.setSeat(record, visitor, request, match.attendance)),
  reclaim: (match, { visitor }, request) =>
    match.change((record) => seating.reclaim(record, visitor, request)),
  setOpen: (match, { visitor }, request) => match.change((record) => setOpen(record, visitor, request)),
  setPublic: (match, { visitor }, request) => match.change((record) => setPublic(record, visitor, request)),
  setClosed: (match, { visitor }, request) => match.change((record) => setClosed(record, visitor, request)),
  removeSpectator: (match, { visitor }, request) =>
    match.change((record) => removeSpectator(record, visitor, request, match.attendance.visitors)),
  act: (match, { visitor }, request) => match.act(visitor, request),
  resign: (match, { visitor }, request) => match.resign(visitor, request),
  offer: (match, { visitor }, request) => match.offer(visitor, request),
  rematch: (match, { visitor }) => match.rematch(visitor),
  say: (match, { visitor }, request) => match.say(visitor, request),
  emote: (match, { visitor }, request) => match.say(visitor, request),
  sync(match, guest) {
    guest.notify('snapshot', match.snapshot());
    return ok(null);
  },
  ping(match, guest) {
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
export async function answerRequest<Type extends RequestType>(
  match: Match,
  guest: Guest,
  type: Type,
  payload: unknown,
): Promise<Answer> {
  const request = parse(schemas[type], payload, type);
  return request.ok ? handlers[type](match, guest, request.value) : request;
}
