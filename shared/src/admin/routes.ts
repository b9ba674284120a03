import type { ServerInfo } from '../protocol/http';
import { reply, type Routes, type Statuses } from '../protocol/route';

export const adminRoutes = {
  /** `{protocol, publicUrl, lanUrl, needsPassword, hasPublicLists}`; `lanUrl` only to the server’s own machine */
  server: { endpoint: 'GET /api/server', access: 'anyone', reply: reply<ServerInfo>() },
  /** `{ok, loadedMatches}`, or 503 if the database does not answer */
  health: {
    endpoint: 'GET /healthz',
    access: 'anyone',
    reply: reply<{ ok: boolean; loadedMatches: number }>(),
  },
  /** [Prometheus metrics](hosting.md#watching-it-run) */
  metrics: { endpoint: 'GET /metrics', access: 'operator', reply: reply<string>() },
} as const satisfies Routes;

export const adminStatuses: Statuses = { 401: ['wrong-token'], 403: ['metrics-are-local'] };
