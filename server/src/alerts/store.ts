import { at } from '@tabletop-tanks/shared/basics/lists';
import { chunk, groupBy } from 'es-toolkit';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import * as z from 'zod';
import type { Database } from '../platform/db/database';
import type { AlertRow, DatabaseSchema } from '../platform/db/schema';
import { readServerKey } from '../platform/db/server-keys';

const subscriptionSchema = z.object({
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
});
export type Subscription = z.infer<typeof subscriptionSchema>;

export const pushKeysSchema = z.object({ publicKey: z.string(), privateKey: z.string() });
export type PushKeys = z.infer<typeof pushKeysSchema>;

const UNSUBSCRIBED = { push_endpoint: null, push: null };
/** A throttled webhook can build a long backlog, so each sweep reads only this many of its oldest alerts. */
const WEBHOOK_ALERTS_READ = 1000;
const ALERTS_PER_STATEMENT = 100;

/** An alert with its device's push URL, if there is one. */
export type DueAlert = AlertRow & { readonly endpoint: string | null };

/** The result to record for a claimed alert: retry it later or, if `retry` is null, delete it. */
export interface Settlement {
  readonly alert: AlertRow;
  readonly retry: { readonly afterMs: number; readonly tries: number } | null;
}

/** Stores the pending alerts, the devices' push subscriptions and the server's push keys. */
export class AlertStore {
  constructor(private readonly db: Database) {}

  /** Returns the server's push keys, creating them on first use. If nodes race, the first insert wins. */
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

  /** A browser has one push URL, so first remove it from any device that the browser was signed in as before. */
  subscribe(device: string, subscription: Subscription): Promise<void> {
    const { endpoint } = subscription;
    return this.db.transaction().execute(async (db) => {
      await db.updateTable('devices').set(UNSUBSCRIBED).where('push_endpoint', '=', endpoint).execute();
      await db
        .updateTable('devices')
        .set({ push_endpoint: endpoint, push: JSON.stringify(subscription) })
        .where('id', '=', device)
        .execute();
    });
  }

  async unsubscribe(device: string): Promise<void> {
    await this.db.updateTable('devices').set(UNSUBSCRIBED).where('id', '=', device).execute();
  }

  async forgetEndpoint(endpoint: string): Promise<void> {
    await this.db.updateTable('devices').set(UNSUBSCRIBED).where('push_endpoint', '=', endpoint).execute();
  }

  async subscriptionOf(device: string): Promise<Subscription | null> {
    const row = await this.db
      .selectFrom('devices')
      .select('push')
      .where('id', '=', device)
      .executeTakeFirst();
    return row?.push ? subscriptionSchema.parse(JSON.parse(row.push)) : null;
  }

  async due(now: number): Promise<DueAlert[]> {
    const due = this.db
      .selectFrom('alerts')
      .leftJoin('devices', 'devices.id', 'alerts.device')
      .selectAll('alerts')
      .select('devices.push_endpoint as endpoint')
      .where('due_at', '<=', now)
      .orderBy('due_at');
    return [
      ...(await due.where('device', '!=', '').execute()),
      ...(await due.where('device', '=', '').limit(WEBHOOK_ALERTS_READ).execute()),
    ];
  }

  /** Postpones alerts to `until`, so that no other node sends them. Returns those that this node got. */
  claim(alerts: readonly AlertRow[], until: number): Promise<AlertRow[]> {
    return this.db
      .updateTable('alerts')
      .set((column) => ({ due_at: until, tries: column('tries', '+', 1) }))
      .where(this.isUnchanged(alerts))
      .returningAll()
      .execute();
  }

  async settle(settlements: readonly Settlement[], now: number): Promise<void> {
    if (settlements.length === 0) return;
    const alike = Object.values(groupBy(settlements, ({ retry }) => JSON.stringify(retry)));
    await this.db.transaction().execute(async (db) => {
      for (const group of alike.flatMap((all) => chunk(all, ALERTS_PER_STATEMENT))) {
        const { retry } = at(group, 0);
        const isInGroup = this.isUnchanged(group.map(({ alert }) => alert));
        if (retry) {
          const values = { due_at: now + retry.afterMs, tries: retry.tries };
          await db.updateTable('alerts').set(values).where(isInGroup).execute();
        } else await db.deleteFrom('alerts').where(isInGroup).execute();
      }
    });
  }

  /**
   * A condition that matches these alerts only if unchanged since they were read: another node may have claimed one, or
   * a newer turn replaced it. On PostgreSQL it skips locked rows, since waiting for several could deadlock.
   */
  private isUnchanged(alerts: readonly AlertRow[]) {
    return (is: ExpressionBuilder<DatabaseSchema, 'alerts'>): Expression<SqlBool> => {
      const unchanged = is
        .selectFrom('alerts')
        .select(['code', 'holder', 'kind', 'device'])
        .where((row) =>
          row.or(
            alerts.map(({ code, holder, kind, device, due_at }) =>
              row.and({ code, holder, kind, device, due_at }),
            ),
          ),
        );
      const rows = this.db.engine === 'postgres' ? unchanged.forUpdate().skipLocked() : unchanged;
      return is(
        is.refTuple('code', 'holder', 'kind', 'device'),
        'in',
        rows.$asTuple('code', 'holder', 'kind', 'device'),
      );
    };
  }
}
