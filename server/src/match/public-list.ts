import { DAY_MS } from '@tabletop-tanks/shared/basics/time';
import type { ListedMatch, MatchSummary } from '@tabletop-tanks/shared/protocol/room-state';
import { prepareBody, type PreparedBody } from '../platform/http/prepared-body';
import { spectatorCounts } from './room/directory';
import type { MatchServices } from './services';
import { watchCacheOf } from './watch-cache';

const LIST_LENGTH = 50;
const LISTED_FOR_MS = DAY_MS;
/** A few more than a home page shows, since the order changes with every move. */
export const THUMBNAILS = 12;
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

  constructor(private readonly services: MatchServices) {}

  body(part: Part): Promise<PreparedBody> {
    const [revision, now, known] = [this.services.store.listRevision, performance.now(), this.built[part]];
    if (known?.revision === revision && now - known.at <= FRESH_FOR_MS[part]) return known.body;
    const body = (part === 'list' ? this.matches().then(JSON.stringify) : this.thumbnails()).then((json) =>
      prepareBody(Buffer.from(json)),
    );
    this.built[part] = { revision, at: now, body };
    return body;
  }

  private async summaries(count: number): Promise<readonly MatchSummary[]> {
    const { store, settings } = this.services;
    return settings.PUBLIC_LISTS ? store.listPublic(Date.now() - LISTED_FOR_MS, count) : [];
  }

  async matches(): Promise<ListedMatch[]> {
    const summaries = await this.summaries(LIST_LENGTH);
    const audiences = summaries.length > 0 ? await spectatorCounts() : null;
    return summaries.map((summary) => ({ ...summary, spectators: audiences?.get(summary.code) ?? 0 }));
  }

  /** A snapshot as JSON. Null for a lobby, a large snapshot or a damaged match, which must not hide the others. */
  async thumbnailOf(code: string): Promise<string | null> {
    try {
      const record = await this.services.store.find(code);
      const body =
        record?.header && (await watchCacheOf(this.services).bodyOf('snapshot', record, record.header));
      return body && body.plain.length <= MAX_THUMBNAIL_BYTES ? body.plain.toString() : null;
    } catch {
      return null;
    }
  }

  private async thumbnails(): Promise<string> {
    const fields = [];
    for (const { code } of await this.summaries(THUMBNAILS)) {
      const json = await this.thumbnailOf(code);
      if (json) fields.push(`"${code}":${json}`);
    }
    return `{${fields.join()}}`;
  }
}
