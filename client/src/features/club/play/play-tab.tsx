import { partition } from 'es-toolkit';
import type { VNode } from 'preact';
import { t as common } from '../../../text';
import { Section } from '../../../ui/page';
import { AlertOffer } from '../../player/parts';
import { EventCard } from '../event/event-card';
import { Invitation } from '../invitation';
import type { ClubProps } from '../props';
import { t } from '../text';
import { ClubChat } from './club-chat';
import { DailyResults } from './daily-results';
import { LiveMatches } from './live-matches';
import { Starters } from './starters';

/** How long a finished club event stays on this tab, counted from its start. */
const RECENT_MS = 30 * 86_400_000;

export function PlayTab(props: ClubProps): VNode {
  const { club } = props;
  const events = club.events.filter(
    ({ phase, startedAt }) => phase === 'playing' || Date.now() - startedAt < RECENT_MS,
  );
  const isRunning = events.some(({ phase }) => phase === 'playing');
  return (
    <>
      {!isRunning && <Starters {...props} />}
      {events.map((event) => (
        <EventCard key={event.id} {...props} event={event} />
      ))}
      {isRunning && <AlertOffer />}
      {isRunning && <Starters {...props} />}
      <div class="club-columns">
        <div class="stack loose">
          {club.matches.length > 0 && <LiveMatches {...props} />}
          <Here {...props} />
          <Section title={common('invite')}>
            <Invitation code={club.code} />
          </Section>
        </div>
        <div class="stack loose">
          <ClubChat {...props} />
          <DailyResults {...props} />
        </div>
      </div>
    </>
  );
}

function Here({ club, nameOf }: ClubProps): VNode {
  const [here, away] = partition(club.members, ({ isHere }) => isHere);
  return (
    <Section title={t('here-now')}>
      <ul class="row wrap tight">
        {here.map(({ id, isPlaying }) => (
          <li key={id} class={isPlaying ? 'presence playing' : 'presence'}>
            <span class="name">{nameOf(id)}</span>
            {isPlaying && <small>{t('is-playing')}</small>}
          </li>
        ))}
      </ul>
      {away.length > 0 && <small>{t('away-count', { count: away.length })}</small>}
      {club.members.length === 1 && <small>{t('alone-text')}</small>}
    </Section>
  );
}
