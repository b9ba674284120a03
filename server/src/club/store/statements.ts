// The statements that take a stored club from one state to the next.
import type { Club, ClubDraft } from '@tabletop-tanks/shared/club/club';
import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { resultUnder } from '@tabletop-tanks/shared/match/effects/results';
import { differenceBy, isEqual } from 'es-toolkit';
import type { Compilable, DeleteQueryBuilder, DeleteResult } from 'kysely';
import { NO_RESULT, resultStatement } from '../../match/store/results';
import { flag } from '../../platform/db/columns';
import type { DatabaseSchema, Db } from '../../platform/db/schema';
import type { Statement } from '../../platform/db/statement';
import { makeEventRow, makeResultRow } from './rows';

type Writes = (db: Db, before: Club, after: ClubDraft) => Compilable[];

function changed<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const earlier = new Map(before.map((item) => [keyOf(item), item]));
  return after.filter((item) => !isEqual(item, earlier.get(keyOf(item))));
}

const codes: Writes = (db, before, { id: club, code, revision }) => {
  if (code === before.code) return [];
  const latest = db
    .selectFrom('club_codes')
    .select('code')
    .where('club', '=', club)
    .orderBy('revision', 'desc')
    .limit(CLUB_LIMITS.earlierCodes);
  return [
    db.deleteFrom('club_codes').where('club', '=', club).where('code', 'not in', latest),
    db.insertInto('club_codes').values({ code, club, revision }),
  ];
};

const members: Writes = (db, before, { id: club, members: now }) => [
  ...differenceBy(before.members, now, ({ id }) => id).map(({ id }) =>
    db.deleteFrom('club_members').where('club', '=', club).where('player', '=', id),
  ),
  ...changed(
    before.members.filter(({ label, storedLabel }) => label === storedLabel),
    now,
    ({ id }) => id,
  ).map(({ id, label, role, joinedAt, seenAt }) => {
    const values = { label, role, joined_at: joinedAt, seen_at: seenAt };
    return db
      .insertInto('club_members')
      .values({ ...values, club, player: id })
      .onConflict((conflict) => conflict.columns(['club', 'player']).doUpdateSet(values));
  }),
];

const events: Writes = (db, before, after) =>
  changed(before.events, after.events, ({ id }) => id).map((event) => {
    const row = makeEventRow(after.id, event);
    const { phase, champion, content } = row;
    return db
      .insertInto('club_events')
      .values(row)
      .onConflict((conflict) => conflict.columns(['club', 'id']).doUpdateSet({ phase, champion, content }));
  });

/** A lobby that the club reserved is deleted when the club stops tracking it. Other matches are kept. */
export function deleteReservedLobbies(db: Db): DeleteQueryBuilder<DatabaseSchema, 'matches', DeleteResult> {
  return db
    .deleteFrom('matches')
    .where('phase', '=', 'lobby')
    .where('hosts', '=', '[]')
    .whereRef('series', '=', 'code');
}

const matches: Writes = (db, before, after) => [
  ...differenceBy(before.matches, after.matches, ({ code }) => code).flatMap(({ code }) => [
    db.deleteFrom('club_matches').where('code', '=', code),
    deleteReservedLobbies(db).where('code', '=', code),
  ]),
  ...changed(before.matches, after.matches, ({ code }) => code).map(({ code, event, isCounted, dueAt }) => {
    const values = { is_counted: flag(isCounted), due_at: dueAt };
    return db
      .insertInto('club_matches')
      .values({ ...values, code, event, club: after.id })
      .onConflict((conflict) => conflict.column('code').doUpdateSet(values));
  }),
];

/** Applies a ruling to the club's result, and to its players' personal results. A leg has sides 0 and 1. */
function rulingWrites(
  db: Db,
  { id, revision }: Pick<Club, 'id' | 'revision'>,
  { code, ruling }: ClubDraft['overruled'][number],
): Compilable[] {
  return [
    db
      .updateTable('club_results')
      .set({ ruling: JSON.stringify(ruling), ruled_in: revision })
      .where('club', '=', id)
      .where('code', '=', code),
    ...[0, 1].map((side) =>
      db
        .updateTable('results')
        .set({ result: resultUnder(ruling, side) ?? NO_RESULT })
        .where('code', '=', code)
        .where('side', '=', side),
    ),
  ];
}

const results: Writes = (db, _before, after) => [
  ...after.newResults.map((match) => db.insertInto('club_results').values(makeResultRow(after.id, match))),
  ...after.overruled.flatMap((overruled) => rulingWrites(db, after, overruled)),
];

const shelf: Writes = (db, _before, { id: club, shelved: { add, remove } = {} }) => [
  ...(add
    ? [
        db
          .insertInto('club_shelf')
          .values({ ...add, club })
          .onConflict((conflict) => conflict.doNothing()),
      ]
    : []),
  ...(remove ? [db.deleteFrom('club_shelf').where('club', '=', club).where('id', '=', remove)] : []),
];

export function clubStatements(db: Db, before: Club, after: ClubDraft): Statement[] {
  const queries = [codes, members, events, matches, results, shelf].flatMap((writes) =>
    writes(db, before, after),
  );
  return [
    ...after.forfeits.map((forfeit) => resultStatement({ ...forfeit, at: Date.now() }, forfeit, 'replace')),
    ...queries.map((query) => query.compile()),
  ];
}
