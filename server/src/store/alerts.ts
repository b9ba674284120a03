import type { Expression, ExpressionBuilder, Kysely, SqlBool } from 'kysely';
import * as z from 'zod';
import type { AlertRow, DatabaseSchema } from './schema';
import { readServerKey } from './server-keys';

const subscriptionSchema = z.object({
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  /** The origin of the page that subscribed. */
  site: z.string().nullable(),
});
export type Subscription = z.infer<typeof subscriptionSchema>;

const pushKeysSchema = z.object({ publicKey: z.string(), privateKey: z.string() });
export type PushKeys = z.infer<typeof pushKeysSchema>;

/** Only as it was read, so that an alert which another node has taken, or a newer turn has replaced, is left alone. */
const isStill =
  ({ code, holder, kind, device, due_at }: AlertRow) =>
  (is: ExpressionBuilder<DatabaseSchema, 'alerts'>): Expression<SqlBool> =>
    is.and({ code, holder, kind, device, due_at });

/** The alerts that wait to be sent, and where to. */
export class AlertStore {
  constructor(private readonly db: Kysely<DatabaseSchema>) {}

  /** The first node to get here decides the keys for good. */
  async pushKeys(make: () => PushKeys): Promise<PushKeys> {
    const stored = await readServerKey(this.db, 'push');
    if (stored !== undefined) return pushKeysSchema.parse(JSON.parse(stored));
    await this.db
      .insertInto('server_keys')
      .values({ name: 'push', value: JSON.stringify(make()) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return this.pushKeys(make);
  }

  /** A browser has one address, which goes to the device that it is now. */
  subscribe(device: string, subscription: Subscription): Promise<void> {
    const { endpoint } = subscription;
    return this.db.transaction().execute(async (db) => {
      await new AlertStore(db).forgetEndpoint(endpoint);
      await db
        .updateTable('devices')
        .set({ push_endpoint: endpoint, push: JSON.stringify(subscription) })
        .where('id', '=', device)
        .execute();
    });
  }

  async unsubscribe(device: string): Promise<void> {
    await this.db
      .updateTable('devices')
      .set({ push_endpoint: null, push: null })
      .where('id', '=', device)
      .execute();
  }

  async forgetEndpoint(endpoint: string): Promise<void> {
    await this.db
      .updateTable('devices')
      .set({ push_endpoint: null, push: null })
      .where('push_endpoint', '=', endpoint)
      .execute();
  }

  async subscriptionOf(device: string): Promise<Subscription | null> {
    const row = await this.db
      .selectFrom('devices')
      .select('push')
      .where('id', '=', device)
      .executeTakeFirst();
    return row?.push ? subscriptionSchema.parse(JSON.parse(row.push)) : null;
  }

  due(now: number, limit: number): Promise<AlertRow[]> {
    return this.db
      .selectFrom('alerts')
      .selectAll()
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(limit)
      .execute();
  }

  /** Gives the alert as it then is, or null if it is no longer this node's to move. */
  async postpone(alert: AlertRow, until: number, tries = alert.tries): Promise<AlertRow | null> {
    return (
      (await this.db
        .updateTable('alerts')
        .set({ due_at: until, tries })
        .where(isStill(alert))
        .returningAll()
        .executeTakeFirst()) ?? null
    );
  }

  async remove(alert: AlertRow): Promise<void> {
    await this.db.deleteFrom('alerts').where(isStill(alert)).execute();
  }
}
