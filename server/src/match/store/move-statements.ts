// The statements of a move and its effects. They are raw SQL, because building a query costs more than running it.
// Both databases accept them. SQLite numbers parameters by first appearance, so they must appear in order.
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { Alert, Effects } from '@tabletop-tanks/shared/match/effects/effects';
import type { InboxItem } from '@tabletop-tanks/shared/match/effects/inbox-items';
import type { Lease } from '@tabletop-tanks/shared/match/ports';
import { STANDINGS } from '@tabletop-tanks/shared/protocol/players';
import type { EntryRow } from '../../platform/db/schema';
import type { Statement } from '../../platform/db/statement';
import { resultStatement } from './results';
import { seatBits, type ProgressRow } from './rows';

/** Both updates raise the epoch, and change nothing unless the stored epoch is the lease's. */
export function updateProgress({ code, epoch }: Lease, row: ProgressRow): Statement {
  return {
    sql: `UPDATE matches SET epoch = epoch + 1, seq = $1, to_act = $2, outcome = $3, clock = $4, offers = $5,
          awaited = $6, phase = $7, wake_at = $8, updated_at = $9 WHERE code = $10 AND epoch = $11`,
    parameters: [
      row.seq,
      row.to_act,
      row.outcome,
      row.clock,
      row.offers,
      row.awaited,
      row.phase,
      row.wake_at,
      row.updated_at,
      code,
      epoch,
    ],
  };
}

/** Setting an indexed column rewrites its index even if the value is the same, so this leaves them out. */
export function updateUnindexedProgress({ code, epoch }: Lease, row: ProgressRow): Statement {
  return {
    sql: `UPDATE matches SET epoch = epoch + 1, seq = $1, to_act = $2, outcome = $3, clock = $4, offers = $5,
          awaited = $6 WHERE code = $7 AND epoch = $8`,
    parameters: [row.seq, row.to_act, row.outcome, row.clock, row.offers, row.awaited, code, epoch],
  };
}

export function insertEntry(row: EntryRow): Statement {
  return {
    sql: `INSERT INTO entries (code, seq, seat, chooser, rules_version, intent, events, at)
          VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
    parameters: [row.code, row.seq, row.seat, row.chooser, row.rules_version, row.intent, row.events, row.at],
  };
}

interface Context {
  readonly code: string;
  readonly game: GameId;
  /** Unix milliseconds. */
  readonly at: number;
  readonly hasWebhook: boolean;
}

/** Stores `your-turn` as `waiting`. Whose turn it is comes from the match's row, so a move need not write here. */
function inboxStatements(context: Context, entry: InboxItem): Statement[] {
  const { code, at } = context;
  const { player, seats, standing, result, seenLine, challenger } = entry;
  const inbox = {
    sql: `INSERT INTO inbox (code, holder, player, standing, since, own_seats, challenger, seen_line, last_line)
          SELECT $1, player, player, $2, $3, $4, (SELECT player FROM aliases WHERE id = $5), $6, 0 FROM aliases WHERE id = $7
          ON CONFLICT (code, holder) DO UPDATE SET standing = excluded.standing, own_seats = excluded.own_seats,
          challenger = excluded.challenger, seen_line = excluded.seen_line,
          since = CASE WHEN inbox.standing = excluded.standing THEN inbox.since ELSE excluded.since END`,
    parameters: [
      code,
      STANDINGS.indexOf(standing === 'your-turn' ? 'waiting' : standing),
      at,
      seatBits(seats),
      challenger,
      seenLine,
      player,
    ],
  };
  return result ? [inbox, resultStatement(context, result, 'keep')] : [inbox];
}

const OR_RESCHEDULE =
  'ON CONFLICT (code, holder, kind, device) DO UPDATE SET due_at = excluded.due_at, tries = 0';

/** Schedules an alert for each of a player's devices that has a push subscription. */
const SCHEDULE_PUSHES = `INSERT INTO alerts (code, holder, kind, device, due_at, tries)
  SELECT $1, aliases.player, $2, devices.id, $3, 0 FROM aliases JOIN devices ON devices.player = aliases.player
  WHERE aliases.id = $4 AND devices.push IS NOT NULL ${OR_RESCHEDULE}`;

function alertStatements({ code, hasWebhook }: Context, { player, kind, dueAt = 0 }: Alert): Statement[] {
  const pushes = { sql: SCHEDULE_PUSHES, parameters: [code, kind, dueAt, player] };
  const webhook = {
    sql: `INSERT INTO alerts (code, holder, kind, device, due_at, tries) VALUES ($1, $2, $3, '', $4, 0) ${OR_RESCHEDULE}`,
    parameters: [code, kind === 'start' || kind === 'end' ? '' : player, kind, dueAt],
  };
  return hasWebhook ? [pushes, webhook] : [pushes];
}

/** The inserts look the player up in `aliases`, so they follow a fresh merge, and skip a deleted player. */
export function effectStatements(context: Context, effects: Effects): Statement[] {
  const remove =
    (table: string) =>
    (player: string): Statement => ({
      sql: `DELETE FROM ${table} WHERE code = $1 AND holder = $2`,
      parameters: [context.code, player],
    });
  return [
    ...effects.removeFromInbox.map(remove('inbox')),
    ...effects.cancelAlertsOf.map(remove('alerts')),
    ...effects.inbox.flatMap((entry) => inboxStatements(context, entry)),
    ...effects.alerts.flatMap((alert) => alertStatements(context, alert)),
  ];
}

export function noteUnread(code: string, line: number, reader: string): Statement {
  return {
    sql: 'UPDATE inbox SET last_line = $1 WHERE code = $2 AND holder = $3',
    parameters: [line, code, reader],
  };
}
