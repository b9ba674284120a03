// Builds an Express router from declared routes. Order: rate limits, body parsing, guard, validation, handler.
import { ok, type Result } from '@tabletop-tanks/shared/basics/result';
import { findGame } from '@tabletop-tanks/shared/engine/game-module';
import {
  splitEndpoint,
  type ParamNames,
  type ReplyOf,
  type Route,
  type Routes,
  type Statuses,
} from '@tabletop-tanks/shared/protocol/route';
import { isRecord, parse } from '@tabletop-tanks/shared/text/parse';
import type { Catalogue, Refusal } from '@tabletop-tanks/shared/text/phrase';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import type * as z from 'zod';
import type { Platform } from '../services';
import { sendRefusal } from './errors';
import { ownJsonBody } from './guards';

export type Outcome<Value> = Result<Value, Refusal>;

/** Decides whether a request may call a route. Its result, such as the player, is added to the handler's input. */
export type Guard<Context extends object = object> = (
  request: Request,
) => Outcome<Context> | Promise<Outcome<Context>>;

/** A handler returns a `Sender` to write a response that is not plain JSON, such as a stream or a file. */
export type Sender = (response: Response) => unknown;

type Guards = Readonly<Record<string, Guard>>;

type Input<R extends Route> = {
  readonly params: { readonly [Name in ParamNames<R['endpoint']>[number]]: string };
  readonly query: z.output<R['query']>;
  readonly body: z.output<R['body']>;
  readonly request: Request;
  readonly response: Response;
};

type Handler<R extends Route, G> = (
  input: Input<R> & (G extends Guard<infer Context> ? Context : never),
) => Outcome<ReplyOf<R> | Sender> | Promise<Outcome<ReplyOf<R> | Sender>>;

export type Handlers<R extends Routes, G extends Guards> = {
  readonly [Name in keyof R]: Handler<R[Name], G[R[Name]['access']]>;
};

interface Feature<R extends Routes, G extends Guards> {
  readonly routes: R;
  readonly guards: G & Readonly<Record<R[keyof R]['access'], unknown>>;
  readonly handlers: NoInfer<Handlers<R, G>>;
  /** Rate limits, which run before the body is read. */
  readonly limits?: Readonly<Partial<Record<NoInfer<keyof R>, readonly RequestHandler[]>>>;
  readonly statuses?: Statuses;
  /** The English messages for the feature's refusal codes. */
  readonly catalogue?: Catalogue;
}

const COMMON_STATUSES: Statuses = { 401: ['no-player'], 429: ['too-fast'], 503: ['too-many-matches'] };

export const anyone: Guard = () => ok({});

/** The result of a handler whose reply has no content. */
export const DONE = ok(null);

function parseInput(route: Route, request: Request): Outcome<object> {
  const given: Record<string, unknown> = { params: request.params, query: request.query, body: request.body };
  for (const part of ['params', 'query', 'body'] as const) {
    const parsed = route[part] && parse(route[part], given[part] ?? {}, part);
    if (parsed?.ok === false) return parsed;
    if (parsed && part !== 'params') given[part] = parsed.value;
  }
  return ok(given);
}

/** Finds the messages for a game's refusal: from the game named in the body, or else any game that has the code. */
function gameCatalogue({ games }: Platform, body: unknown, { code }: Refusal): Catalogue | undefined {
  const named = isRecord(body) && typeof body.game === 'string' ? findGame(games, body.game) : undefined;
  return (named?.ok ? named.value : Object.values(games).find(({ catalogue }) => code in catalogue))
    ?.catalogue;
}

export function featureRouter<R extends Routes, G extends Guards>(
  platform: Platform,
  { routes, guards, handlers, limits, statuses = {}, catalogue }: Feature<R, G>,
): Router {
  const router = Router();
  const statusOf = new Map(
    [COMMON_STATUSES, statuses]
      .flatMap((table) => Object.entries(table))
      .flatMap(([status, codes]) => codes.map((code) => [code, Number(status)] as const)),
  );
  for (const [name, route] of Object.entries(routes)) {
    const { method, path } = splitEndpoint(route);
    const guard = guards[route.access] as Guard;
    const handle = handlers[name] as (input: object) => Promise<Outcome<unknown>>;
    const run = async (request: Request, response: Response): Promise<Outcome<unknown>> => {
      const context = await guard(request);
      if (!context.ok) return context;
      const input = parseInput(route, request);
      return input.ok ? handle({ ...context.value, ...input.value, request, response }) : input;
    };
    router[method.toLowerCase() as 'get'](
      path,
      ...(limits?.[name as keyof R] ?? []),
      ...(method === 'GET' ? [] : ownJsonBody(platform, route.bodyKilobytes)),
      async (request, response) => {
        const outcome = await run(
          request,
          response.status(route.reply.status).set('Cache-Control', 'no-store'),
        );
        if (!outcome.ok) {
          const words = { ...gameCatalogue(platform, request.body, outcome.error), ...catalogue };
          sendRefusal(response, statusOf.get(outcome.error.code) ?? 400, outcome.error, words);
        } else if (typeof outcome.value === 'function') {
          await (outcome.value as Sender)(response);
        } else {
          response.json(outcome.value);
        }
      },
    );
  }
  return router;
}
