// What other pages show of clubs. Its code loads only for a member of one.
import type { VNode } from 'preact';
import { ownClubs } from '../../data/player/inbox';
import { lastVisit } from '../../data/storage/club-visit';
import { lazy, Nothing } from '../../ui/controls';

function forMembers(load: () => Promise<() => VNode>): () => VNode | null {
  const Part = lazy<object>(load, Nothing, Nothing);
  return () => (ownClubs.value.length > 0 ? <Part /> : null);
}

export const MatchReadyRedirect = forMembers(
  async () => (await import('./match-ready-redirect')).MatchReadyRedirect,
);
export const OwnClubs = forMembers(async () => (await import('./club-list')).ClubList);

const UnplayedMatch = lazy(async () => (await import('./unplayed-match')).UnplayedMatch);

/** A club deletes a lobby once its pairing is decided without it. */
export function explainMissingMatch(code: string): VNode | null {
  const visit = lastVisit.value;
  return visit?.match === code ? <UnplayedMatch visit={visit} /> : null;
}
