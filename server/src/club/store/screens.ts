import { SCREEN } from '@tabletop-tanks/shared/club/limits';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Database } from '../../platform/db/database';
import type { DatabaseSchema } from '../../platform/db/schema';
import { writeAs, type DeviceOwner } from '../../player/store/player-lock';

const isStartable =
  (code: string, club: string) =>
  (is: ExpressionBuilder<DatabaseSchema, 'screens'>): Expression<SqlBool> =>
    is.and([
      is('code', '=', code),
      is('expires_at', '>', Date.now()),
      is('club', 'is', null).or('club', '=', club),
    ]);

/** Televisions that wait for a member, or show a club. Backups leave them out: a lost one just shows a new code. */
export class ScreenStore {
  constructor(private readonly db: Database) {}

  /** Returns false if the code is taken. */
  async add(tokenHash: string, code: string): Promise<boolean> {
    await this.db.deleteFrom('screens').where('expires_at', '<', Date.now()).execute();
    const added = await this.db
      .insertInto('screens')
      .values({ token_hash: tokenHash, code, expires_at: Date.now() + SCREEN.codeMinutes * 60_000 })
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .execute();
    return added.length > 0;
  }

  find(tokenHash: string): Promise<DatabaseSchema['screens'] | undefined> {
    return this.db
      .selectFrom('screens')
      .selectAll()
      .where('token_hash', '=', tokenHash)
      .where('expires_at', '>', Date.now())
      .executeTakeFirst();
  }

  /** A club's screens, each with the member who started it. */
  showing(club: string): Promise<{ tokenHash: string; player: string }[]> {
    return this.db
      .selectFrom('screens')
      .select(['token_hash as tokenHash', 'player'])
      .$narrowType<{ player: string }>()
      .where('club', '=', club)
      .where('expires_at', '>', Date.now())
      .execute();
  }

  /** Whether a television waits with this code, or already shows this club. */
  async mayStart(code: string, club: string): Promise<boolean> {
    const row = await this.db
      .selectFrom('screens')
      .select('code')
      .where(isStartable(code, club))
      .executeTakeFirst();
    return row !== undefined;
  }

  /** Returns false if it may not be started. Past the limit, the oldest screen stops. */
  async start(code: string, club: string, owner: DeviceOwner): Promise<boolean> {
    const started = await writeAs(this.db, owner, (db) =>
      db
        .updateTable('screens')
        .set({
          club,
          player: owner.id,
          device: owner.device,
          expires_at: Date.now() + SCREEN.hours * 3_600_000,
        })
        .where(isStartable(code, club))
        .returning('code')
        .execute(),
    );
    const newest = this.db
      .selectFrom('screens')
      .select('code')
      .where('club', '=', club)
      .orderBy('expires_at', 'desc')
      .limit(SCREEN.perClub);
    await this.db.deleteFrom('screens').where('club', '=', club).where('code', 'not in', newest).execute();
    return started.length > 0;
  }

  async stopAll(club: string): Promise<void> {
    await this.db.deleteFrom('screens').where('club', '=', club).execute();
  }
}
