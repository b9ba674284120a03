import type { AnyState } from '../engine/game-types';
import { gameOf } from '../engine/games';
import { foldEntries, REPLAY_VERSION, type Entry, type Header, type Replay } from '../engine/log';
import { parseStored } from './parse-stored';
import type { MatchPorts } from './ports';
import type { MatchRecord } from './record';
import { readStored } from './store-errors';

export interface StoredLog {
  readonly header: Header;
  readonly entries: readonly Entry[];
  /** The position after the last entry. */
  readonly state: AnyState;
}

/** Throws a `DamagedMatchError` rather than give a position from a log with holes or nonsense in it. */
export async function readLog(
  { store, games }: Pick<MatchPorts, 'store' | 'games'>,
  record: MatchRecord,
  header: Header,
): Promise<StoredLog> {
  const stored = await store.entries(record);
  return readStored(record.code, () => {
    const { rules } = gameOf(games, record.game);
    if (stored.length !== record.seq) throw new Error('Entries are missing');
    const entries = stored.map((entry) => ({
      ...entry,
      events: entry.events.map((event) => parseStored(rules.schemas.event, event)),
    }));
    return {
      header,
      entries,
      state: foldEntries(rules, parseStored(rules.schemas.state, header.state), entries),
    };
  });
}

/** The seed stays secret until the match is over. */
export function replayOf({ phase, seed }: MatchRecord, { header, entries }: StoredLog): Replay {
  return { version: REPLAY_VERSION, header, entries, seed: phase === 'finished' ? seed : null };
}
