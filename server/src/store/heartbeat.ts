import type { Database } from './database';

export class HeartbeatStore {
  constructor(private readonly db: Database) {}

  /** Gives the latest service time that any node has stored, this one included. */
  async beat(serviceTime: number): Promise<number> {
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
    return (await this.db.selectFrom('heartbeat').select('service_time').executeTakeFirstOrThrow())
      .service_time;
  }
}
