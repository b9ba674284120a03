// These statements run with a move, so they are raw SQL for speed. The inserts look the player up in `aliases`, so they
// follow a merge that has just happened, and write nothing for a deleted player.
import { STANDINGS, type GameId } from '@tabletop-tanks/shared';
import type { Alert, Effects, InboxEntry } from '@tabletop-tanks/shared/match';
import { resultStatement } from './results';
import { seatBits } from './rows';
import type { Statement } from '../../platform/db/statement';

interface Context {
  readonly code: string;
  readonly game: GameId;
  /** Unix milliseconds. */
  readonly at: number;
  readonly hasWebhook: boolean;
}

/** Stores `your-turn` as `waiting`. Whose turn it is comes from the match's row, so a move need not write here. */
function inboxStatements(context: Context, entry: InboxEntry): Statement[] {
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
