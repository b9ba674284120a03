import type { StoredLine } from '@tabletop-tanks/shared/match/ports';
import { chatLineSchema } from '@tabletop-tanks/shared/protocol/chat';
import { difference, differenceBy } from 'es-toolkit';
import { unlessDamaged } from '../../platform/db/columns';
import type { Db } from '../../platform/db/schema';
import type { Statement } from '../../platform/db/statement';

export async function readChat(db: Db, code: string): Promise<StoredLine[]> {
  const rows = await db
    .selectFrom('chat')
    .leftJoin('aliases', 'aliases.id', 'chat.player')
    .select(['line', 'aliases.player'])
    .where('code', '=', code)
    .orderBy('number')
    .execute();
  return rows.flatMap(({ line, player }) =>
    unlessDamaged(() => ({ ...chatLineSchema.parse(JSON.parse(line)), ...(player !== null && { player }) })),
  );
}

export function insertLine(db: Db, code: string, { player, ...line }: StoredLine): Statement {
  return db
    .insertInto('chat')
    .values({ code, number: line.number, line: JSON.stringify(line), player: player ?? null })
    .compile();
}

export function deleteLine(db: Db, code: string, number: number): Statement {
  return db.deleteFrom('chat').where('code', '=', code).where('number', '=', number).compile();
}

/** Also clears any unread mark that points at a deleted line. */
export function replaceLines(
  db: Db,
  code: string,
  before: readonly StoredLine[],
  after: readonly StoredLine[],
): Statement[] {
  const deleted = differenceBy(before, after, ({ number }) => number).map(({ number }) => number);
  const markRead = db
    .updateTable('inbox')
    .set((column) => ({ last_line: column.ref('seen_line') }))
    .where('code', '=', code)
    .where('last_line', 'in', deleted);
  return [
    ...difference(before, after).map(({ number }) => deleteLine(db, code, number)),
    ...difference(after, before).map((line) => insertLine(db, code, line)),
    ...(deleted.length > 0 ? [markRead.compile()] : []),
  ];
}
