import type { ListedMatch, MatchSummary } from '@tabletop-tanks/shared';
import { spectatorCounts } from './room/directory';
import type { MatchServices } from './services';
import { prepareBody, type PreparedBody } from '../platform/http/prepared-body';
import type { WatchCache } from './watch-cache';

const LIST_LENGTH = 50;
const LISTED_FOR_MS = 24 * 3_600_000;
/** A few more than a home page shows, since the order changes with every move. */
const THUMBNAILS = 12;
/** A larger position is left for whoever shows it to fetch. */
const MAX_THUMBNAIL_BYTES = 64_000;
/** How long a move, a new spectator or a change on another node may take to show. */
const FRESH_FOR_MS = { list: 1000, thumbnails: 3000 };

type Part = keyof typeof FRESH_FOR_MS;

interface Built {
  readonly revision: number;
  readonly at: number;
  readonly body: Promise<PreparedBody>;
}

/** The list of public matches, and the positions of its first few, built once for all who ask. */
export class PublicList {
  private readonly built: Partial<Record<Part, Built>> = {};

  constructor(
    private readonly services: MatchServices,
    private readonly watchCache: WatchCache,
  ) {}

  body(part: Part): Promise<PreparedBody> {
    const [revision, now, known] = [this.services.store.listRevision, performance.now(), this.built[part]];
    if (known?.revision === revision && now - known.at <= FRESH_FOR_MS[part]) return known.body;
    const body = this[part]().then((json) => prepareBody(Buffer.from(json)));
    this.built[part] = { revision, at: now, body };
    return body;
  }

  private async summaries(count: number): Promise<readonly MatchSummary[]> {
    const { store, settings } = this.services;
    return settings.PUBLIC_LISTS ? store.listPublic(Date.now() - LISTED_FOR_MS, count) : [];
  }

  private async list(): Promise<string> {
    const [summaries, audiences] = [await this.summaries(LIST_LENGTH), await spectatorCounts()];
    return JSON.stringify(
      summaries.map((summary): ListedMatch => ({ ...summary, spectators: audiences.get(summary.code) ?? 0 })),
    );
  }

  private async thumbnails(): Promise<string> {
    const fields = [];
    for (const { code } of await this.summaries(THUMBNAILS)) {
      // One damaged match must not take the pictures of the others.
      const snapshot = await this.snapshotOf(code).catch(() => null);
      if (snapshot && snapshot.length <= MAX_THUMBNAIL_BYTES) fields.push(`"${code}":${snapshot.toString()}`);
    }
    return `{${fields.join()}}`;
  }

  private async snapshotOf(code: string): Promise<Buffer | null> {
    const record = await this.services.store.find(code);
    return record?.header ? (await this.watchCache.bodyOf('snapshot', record, record.header)).plain : null;
  }
}
