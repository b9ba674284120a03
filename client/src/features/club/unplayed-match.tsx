import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import type { ClubVisit } from '../../data/storage/club-visit';
import { useLoaded } from '../../ui/controls';
import { LoadingPage, MessagePage } from '../../ui/page';
import { stateInWords } from './event/pairing-box';
import { namesIn } from './props';
import { clubApi } from './routes';
import { t } from './text';

async function decisionInWords({ club, pairing: stored }: ClubVisit): Promise<string> {
  if (!stored) return t('unplayed-text');
  const [view, event] = await Promise.all([clubApi.view(club), clubApi.event(club, stored.event)]);
  if (!view.ok || !event.ok) return t('unplayed-text');
  const pairing = event.value.pairings[stored.index];
  return pairing?.decision
    ? stateInWords({ event: event.value, nameOf: namesIn(view.value) }, pairing)
    : t('unplayed-text');
}

/** Shown when a club deletes a lobby that this tab has open. */
export function UnplayedMatch({ visit }: { visit: ClubVisit }): VNode {
  const text = useLoaded(() => decisionInWords(visit));
  if (text === undefined) return <LoadingPage />;
  const action = (
    <Link href={`/c/${visit.club}`} class="button primary">
      {t(visit.isOfEvent ? 'to-standings' : 'to-club')}
    </Link>
  );
  return <MessagePage title={t('unplayed-title')} text={text} action={action} />;
}
