import * as z from 'zod';
import { NO_CONTENT, reply, type Routes } from '../protocol/route';

/** The JSON form of a browser's `PushSubscription`. */
const subscriptionSchema = z.object({
  endpoint: z.url('must be an address').max(2000),
  keys: z.object({
    p256dh: z.string().regex(/^[\w-]{87}=?$/, 'must be 65 bytes in base64url'),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, 'must be 16 bytes in base64url'),
  }),
});

export const alertRoutes = {
  /** `{publicKey, endpoint}` */
  subscription: {
    endpoint: 'GET /api/me/push',
    access: 'player',
    reply: reply<{ publicKey: string; endpoint: string | null }>(),
  },
  /** This device gets alerts. */
  subscribe: { endpoint: 'PUT /api/me/push', access: 'player', body: subscriptionSchema, reply: NO_CONTENT },
  /** This device gets no more alerts. */
  unsubscribe: { endpoint: 'DELETE /api/me/push', access: 'player', reply: NO_CONTENT },
} as const satisfies Routes;
