import type { Entry, Header } from '@tabletop-tanks/shared/engine/log';
import { snapshotOf } from '@tabletop-tanks/shared/match/connections/public-view';
import { readLog, replayWithoutEntries, type Folded } from '@tabletop-tanks/shared/match/life/read-log';
import type { MatchRecord } from '@tabletop-tanks/shared/match/record';
import { memoize, sumBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { prepareBody, type PreparedBody } from '../platform/http/prepared-body';
import type { MatchServices } from './services';

/** The state and the two response bodies take about this many times the log's size as JSON. */
const MEMORY_PER_BYTE = 4;

export type View = 'snapshot' | 'replay';

/** A match's log as far as it has been read. */
interface CachedLog extends Folded {
  readonly record: MatchRecord;
  readonly header: Header;
  /** The entries as JSON, in pieces, each with the comma before it. */
  readonly pieces: readonly Buffer[];
  readonly bytes: number;
  readonly bodies: Partial<Record<View, Promise<PreparedBody>>>;
}

const json = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

function namesIn(record: MatchRecord, header: Header): string {
  return JSON.stringify([header.names, replayWithoutEntries(record, header).tenures]);
}

const BUILDERS: Readonly<Record<View, (watched: CachedLog) => Buffer>> = {
  snapshot: ({ record, state }) => json(snapshotOf(record, state)),
  replay({ record, header, pieces }) {
    const { seed, ...opening } = replayWithoutEntries(record, header);
    const entries = pieces.map((piece, index) => (index === 0 ? piece.subarray(1) : piece));
    return Buffer.concat([
      json(opening).subarray(0, -1),
      Buffer.from(',"entries":['),
      ...entries,
      Buffer.from(`],"seed":${JSON.stringify(seed)}}`),
    ]);
  },
};

/** Caches snapshot and replay responses. After a move, only the new entries are read. */
class WatchCache {
  private readonly watched: LRUCache<string, CachedLog>;
  /** The read in progress for each match, which concurrent requests share. */
  private readonly reading = new Map<string, Promise<CachedLog>>();

  constructor(private readonly services: MatchServices) {
    const maxSize = services.settings.WATCH_CACHE_MB * 1024 * 1024;
    this.watched = new LRUCache({ maxSize, sizeCalculation: ({ bytes }) => bytes * MEMORY_PER_BYTE });
  }

  /** The body is at least as recent as `record`. */
  async bodyOf(view: View, record: MatchRecord, header: Header): Promise<PreparedBody> {
    let watched = await this.read(record, header);
    // Names change with no new entry when a seat changes hands, or a player is deleted.
    if (watched.seq === record.seq && namesIn(watched.record, watched.header) !== namesIn(record, header)) {
      watched = { ...watched, record, header, bodies: {} };
      this.watched.set(record.code, watched);
    }
    return (watched.bodies[view] ??= prepareBody(BUILDERS[view](watched)));
  }

  private async read(record: MatchRecord, header: Header): Promise<CachedLog> {
    const { code } = record;
    let known = this.watched.get(code);
    for (let pending = this.reading.get(code); pending; pending = this.reading.get(code)) {
      if (known && known.seq >= record.seq) break;
      known = await pending;
    }
    if (known && known.seq >= record.seq) return known;
    const reading = this.extend(record, header, known).finally(() => this.reading.delete(code));
    this.reading.set(code, reading);
    return reading;
  }

  private async extend(record: MatchRecord, header: Header, known?: CachedLog): Promise<CachedLog> {
    const added: Buffer[] = [];
    const onEntries = (entries: readonly Entry[]): void =>
      void added.push(Buffer.from(`,${JSON.stringify(entries).slice(1, -1)}`));
    const folded = await readLog(this.services, record, header, { known, onEntries });
    const bytes = (known?.bytes ?? json(header).length) + sumBy(added, ({ length }) => length);
    const watched = {
      ...folded,
      record,
      header,
      pieces: [...(known?.pieces ?? []), ...added],
      bytes,
      bodies: {},
    };
    this.watched.set(record.code, watched);
    return watched;
  }
}

/** The routes and the public list share one. */
export const watchCacheOf = memoize((services: MatchServices) => new WatchCache(services));
