import type { ListedMatch } from '@tabletop-tanks/shared';
import { spectatorCounts } from '../rooms/directory';
import type { Services } from '../services';
import { prepareBody, type PreparedBody } from './prepared-body';

const LIST_LENGTH = 50;
const LISTED_FOR_MS = 24 * 3_600_000;
/** How long a move, a new spectator or a change on another node may take to show. */
const FRESH_FOR_MS = 1000;

/** The list of public matches, built once for all who ask. */
export class PublicList {
  private built:
    { readonly revision: number; readonly at: number; readonly body: Promise<PreparedBody> } | undefined;

  constructor(private readonly services: Services) {}

  body(): Promise<PreparedBody> {
    const [revision, now] = [this.services.store.listRevision, performance.now()];
    if (this.built?.revision !== revision || now - this.built.at > FRESH_FOR_MS)
      this.built = { revision, at: now, body: this.build() };
    return this.built.body;
  }

  private async build(): Promise<PreparedBody> {
    const { store, settings } = this.services;
    const summaries = settings.PUBLIC_LISTS
      ? await store.listPublic(Date.now() - LISTED_FOR_MS, LIST_LENGTH)
      : [];
    const audiences = await spectatorCounts();
    const listed = summaries.map((summary): ListedMatch => ({
      ...summary,
      spectators: audiences.get(summary.code) ?? 0,
    }));
    return prepareBody(Buffer.from(JSON.stringify(listed)));
  }
}
