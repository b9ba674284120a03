// A route is declared once. The server's checks, the client's calls and the reference in the docs all come from that.
import * as z from 'zod';

export interface Route<Reply = unknown> {
  /** The method and the path, with a `:name` for each parameter. */
  readonly endpoint: `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;
  /** Who may call it. The feature's router has a guard of this name. */
  readonly access: string;
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** The limit on the body, in place of `MAX_BODY_KB`. */
  readonly bodyKilobytes?: number;
  readonly reply: { readonly status: number; readonly value?: Reply };
}

/** A feature's routes, by name. */
export type Routes = Readonly<Record<string, Route>>;

/** The refusal codes that each HTTP status stands for. Any other refusal is a 400. */
export type Statuses = Readonly<Record<number, readonly string[]>>;

export function reply<Reply>(status: 200 | 201 = 200): Route<Reply>['reply'] {
  return { status };
}

export const NO_CONTENT: Route<null>['reply'] = { status: 204 };

export type ReplyOf<R> = R extends Route<infer Reply> ? Reply : never;

/** The names of an endpoint's parameters, in order. */
export type ParamNames<Endpoint> = Endpoint extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? [Name, ...ParamNames<Tail>]
    : [Rest]
  : [];

export function splitEndpoint({ endpoint }: Route): { method: string; path: string } {
  const [method = '', path = ''] = endpoint.split(' ');
  return { method, path };
}

/** What a Colyseus client needs to open its socket. */
export interface SeatReservation {
  readonly sessionId: string;
  readonly room: {
    readonly roomId: string;
    readonly name: string;
    readonly processId: string;
    readonly publicAddress?: string;
  };
}

export const pagingSchema = z.object({
  offset: z.coerce.number().pipe(z.int32().min(0)).default(0),
  limit: z.coerce.number().pipe(z.int().min(1).max(100)).default(20),
});
export type Paging = z.infer<typeof pagingSchema>;
