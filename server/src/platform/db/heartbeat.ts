import type { Database } from './database';

export class HeartbeatStore {
  constructor(private readonly db: Database) {}

  /** The latest service time that any node has stored. */
  async read(): Promise<number> {
    return (
      (await this.db.selectFrom('heartbeat').select('service_time').executeTakeFirst())?.service_time ?? 0
    );
  }

  /** Never sets it back. */
  async write(serviceTime: number): Promise<void> {
    await this.db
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
}
