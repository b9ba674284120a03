// What each player's inbox shows of a match.
import { uniq } from 'es-toolkit';
import { at } from '../../basics/lists';
import type { Seat } from '../../engine/seats';
import type { Standing } from '../../protocol/players';
import { hasStandIn, isPaused } from '../life/clock';
import type { MatchRecord } from '../record';
import { keyOfPlayer, keysOf, playersAmong, seatsOf } from '../seats/keys';
import { countMatch, factsOf, type PlayerResult } from './results';

export interface InboxItem {
  readonly player: string;
  readonly seats: readonly Seat[];
  readonly standing: Standing;
  /** In service time, while their clock runs. */
  readonly deadline: number | null;
  /** Null until the match ends, and for a player who never sat in it. */
  readonly result: PlayerResult | null;
  readonly seenLine: number;
  /** The player whose challenge they have yet to answer. */
  readonly challenger: string | null;
}

/** The seats whose person has something to do now. */
export function awaitedSeats(record: Pick<MatchRecord, 'phase' | 'seats' | 'toAct' | 'clock'>): Seat[] {
  const { phase, seats, toAct, clock } = record;
  if (phase === 'lobby') return seats.flatMap(({ ready }, seat) => (ready ? [] : [seat]));
  if (isPaused(record) || clock?.isOverrun) return [];
  return toAct.filter((seat) => at(seats, seat).kind === 'human' && !hasStandIn(clock, seat));
}

export function awaitedPlayers(record: MatchRecord): string[] {
  const players = new Set<string>();
  for (const seat of awaitedSeats(record))
    for (const player of playersAmong(keysOf(at(record.seats, seat)))) players.add(player);
  return [...players];
}

function standingOf(record: MatchRecord, key: string, own: readonly Seat[]): Standing {
  if (record.phase === 'finished') return 'finished';
  if (awaitedSeats(record).some((seat) => own.includes(seat))) return 'your-turn';
  return own.length > 0 ? 'waiting' : record.hosts.includes(key) ? 'hosting' : 'left';
}

function inboxEntryOf(record: MatchRecord, player: string, results: readonly PlayerResult[]): InboxItem {
  const key = keyOfPlayer(player);
  const own = seatsOf(record, { keys: [key] });
  const seats = own.map((seat) => at(record.seats, seat));
  const standing = standingOf(record, key, own);
  return {
    player,
    seats: own,
    standing,
    deadline:
      standing === 'your-turn' && record.phase === 'playing' ? (record.clock?.deadline ?? null) : null,
    result: results.find((result) => result.player === player) ?? null,
    seenLine: Math.max(0, ...seats.map(({ seen }) => seen?.line ?? 0)),
    challenger: seats.find(({ ready }) => !ready)?.challenger ?? null,
  };
}

export function inboxItemsOf(record: MatchRecord): InboxItem[] {
  const keys = [...record.seats.flatMap(keysOf), ...record.tenures.flatMap(keysOf), ...record.hosts];
  const results = record.outcome ? countMatch(factsOf(record)).players : [];
  return uniq(playersAmong(keys)).map((player) => inboxEntryOf(record, player, results));
}
