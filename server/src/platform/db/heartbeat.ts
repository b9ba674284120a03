import { sql, type Expression } from 'kysely';
import type { Db } from './schema';

/** `now`, or the stored service time if a restored backup has made that later. */
export function latestServiceTime(db: Db, now: number): Expression<number> {
  const later = db.selectFrom('heartbeat').select('service_time').where('service_time', '>', now);
  return db.fn.coalesce(later, sql.val(now));
}

/** The latest service time that any node has stored. */
export async function readHeartbeat(db: Db): Promise<number> {
  return (await db.selectFrom('heartbeat').select('service_time').executeTakeFirst())?.service_time ?? 0;
}

/** Never moves the stored time backwards. */
export async function writeHeartbeat(db: Db, serviceTime: number): Promise<void> {
  await db
    .insertInto('heartbeat')
    .values({ id: 1, service_time: serviceTime })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet({ service_time: serviceTime })
        .where('heartbeat.service_time', '<', serviceTime),
    )
    .execute();
}
