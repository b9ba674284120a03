// Updates a player's clubs when the player is renamed, merged or deleted. Call each in a transaction.
import { ROLES } from '@tabletop-tanks/shared/club/requests';
import type { Db } from '../../platform/db/schema';
import type { Memberships } from '../../player/store/player-lock';

/** Makes any change in progress retry, and has the club's events and labels updated. */
async function markDue(db: Db, player: string): Promise<void> {
  await db
    .updateTable('clubs')
    .set((column) => ({ revision: column('revision', '+', 1), is_due: 1 }))
    .where('id', 'in', db.selectFrom('club_members').select('club').where('player', '=', player))
    .execute();
}

async function leaveAllClubs(db: Db, player: string): Promise<void> {
  await markDue(db, player);
  await db.updateTable('club_members').set({ role: 'left' }).where('player', '=', player).execute();
}

/** In a club that both players are in, the higher role is kept. */
async function mergeMemberships(db: Db, from: string, into: string): Promise<void> {
  await markDue(db, from);
  const rows = await db.selectFrom('club_members').selectAll().where('player', 'in', [from, into]).execute();
  for (const brought of rows.filter(({ player }) => player === from)) {
    const own = rows.find(({ player, club }) => player === into && club === brought.club);
    if (own && ROLES.indexOf(own.role) <= ROLES.indexOf(brought.role)) continue;
    await db
      .insertInto('club_members')
      .values({ ...brought, player: into })
      .onConflict((conflict) => conflict.columns(['club', 'player']).doUpdateSet({ role: brought.role }))
      .execute();
  }
  for (const table of ['club_chat', 'club_shelf'] as const)
    await db.updateTable(table).set({ player: into }).where('player', '=', from).execute();
}

export const memberships: Memberships = { markDue, leaveAll: leaveAllClubs, merge: mergeMemberships };
