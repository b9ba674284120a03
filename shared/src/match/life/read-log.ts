import type { AnyState } from '../../engine/game';
import { gameOf } from '../../engine/game-module';
import {
  foldEntries,
  joinTrails,
  withoutTrail,
  type Entry,
  type Header,
  type Replay,
} from '../../engine/log';
import type { MatchPorts } from '../ports';
import type { MatchRecord } from '../record';
import { publicTenures } from '../seats/tenures';
import { parseStored, readStored } from '../stored-data';

const ENTRIES_PER_STEP = 250;

/** The state after entry `seq`. */
export interface Folded {
  readonly seq: number;
  readonly state: AnyState;
}

/**
 * Applies the stored entries up to the record's `seq` in batches, starting from `known` or from the header. Throws
 * a `DamagedMatchError` if any entry is missing or malformed.
 */
export async function readLog(
  { store, games, time }: Pick<MatchPorts, 'store' | 'games' | 'time'>,
  { code, game, seq: last }: MatchRecord,
  header: Header,
  {
    known,
    onEntries,
  }: { readonly known?: Folded; readonly onEntries?: (entries: readonly Entry[]) => void } = {},
): Promise<Folded> {
  const { rules } = readStored(code, () => gameOf(games, game));
  let state = known?.state ?? readStored(code, () => parseStored(rules.schemas.state, header.state));
  const steps = [state];
  for (let seq = known?.seq ?? 0; seq < last; seq += ENTRIES_PER_STEP) {
    if (steps.length > 1) await time.pause();
    const count = Math.min(ENTRIES_PER_STEP, last - seq);
    const stored = await store.entries(code, seq + 1, seq + count);
    readStored(code, () => {
      if (stored.length !== count) throw new Error('Entries are missing');
      const entries = stored.map((entry) => ({
        ...entry,
        events: entry.events.map((event) => parseStored(rules.schemas.event, event)),
      }));
      steps.push((state = foldEntries(rules, withoutTrail(rules, state), entries)));
      onEntries?.(entries);
    });
  }
  return { seq: last, state: joinTrails(rules, steps) };
}

/** A replay without its entries. The seed stays secret until the match is over. */
export function replayWithoutEntries(record: MatchRecord, header: Header): Omit<Replay, 'entries'> {
  const tenures = publicTenures(record);
  return {
    version: header.version,
    header,
    ...(tenures.length > 0 && { tenures }),
    seed: record.phase === 'finished' ? record.seed : null,
  };
}
