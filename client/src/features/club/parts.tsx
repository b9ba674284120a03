// What other pages show of clubs. Its code and its words load only for a member of one.
import type { VNode } from 'preact';
import { lazy, Nothing } from '../../ui/controls';
import { ownClubs } from '../../data/player/clubs';
import { withClubText } from './with-text';

function forMembers(load: () => Promise<() => VNode>): () => VNode | null {
  const Part = lazy<object>(() => withClubText(load()), Nothing, Nothing);
  return () => (ownClubs.value.length > 0 ? <Part /> : null);
}

export const Usher = forMembers(async () => (await import('./usher')).Usher);
export const OwnClubs = forMembers(async () => (await import('./club-list')).ClubList);
