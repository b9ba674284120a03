// A call into libsql costs about as much as the statement that it runs, and a move's transaction takes five. Most moves
// change only whose turn it is, so SQLite stores those with one, through a trigger that lasts as long as the connection.
import type { Entry } from '@tabletop-tanks/shared';
import {
  awaitedSeats,
  type Consequences,
  type Lease,
  type MatchRecord,
  type Progress,
} from '@tabletop-tanks/shared/match';
import { planPushes } from './consequence-statements';
import { makeEntryRow, seatBits } from './rows';
import type { Shortcut } from './statement';

const setUp = `
  CREATE TEMP VIEW IF NOT EXISTS plain_moves
    (code, epoch, seq, seat, chooser, rules_version, intent, events, at, to_act, awaited, alerted)
    AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0;
  CREATE TEMP TRIGGER IF NOT EXISTS store_plain_move INSTEAD OF INSERT ON plain_moves BEGIN
    UPDATE matches SET epoch = epoch + 1, seq = new.seq, to_act = new.to_act, awaited = new.awaited
      WHERE code = new.code AND epoch = new.epoch;
    SELECT RAISE(ABORT, 'The lease is stale') WHERE changes() = 0;
    INSERT INTO entries (code, seq, seat, chooser, rules_version, intent, events, at)
      VALUES (new.code, new.seq, new.seat, new.chooser, new.rules_version, new.intent, new.events, new.at);
    ${planPushes('new.code', "'turn'", '0', 'new.alerted')};
  END`;

const sql = 'INSERT INTO plain_moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)';

/** Whether an entry changes no more than whose turn it is, and alerts one player at most to that. */
export function isPlainMove(
  before: Progress,
  after: Progress,
  { places, gone, voided, alerts }: Consequences,
): boolean {
  return (
    after.outcome === before.outcome &&
    after.clock === before.clock &&
    after.offers === before.offers &&
    places.length + gone.length + voided.length === 0 &&
    alerts.length <= 1 &&
    alerts.every(({ kind, dueAt }) => kind === 'turn' && dueAt === undefined)
  );
}

export function insertPlainMove(
  { code, epoch }: Lease,
  entry: Entry,
  { phase, toAct, clock }: Progress,
  seats: MatchRecord['seats'],
  alerted: string | null,
): Shortcut {
  const { seq, seat, chooser, rules_version, intent, events, at } = makeEntryRow(code, entry);
  const awaited = seatBits(awaitedSeats({ seats, phase, toAct, clock }));
  return {
    setUp,
    sql,
    parameters: [
      code,
      epoch,
      seq,
      seat,
      chooser,
      rules_version,
      intent,
      events,
      at,
      JSON.stringify(toAct),
      awaited,
      alerted,
    ],
  };
}
