import { isOrganiser } from '@tabletop-tanks/shared/club/club';
import { turnSecondsOf } from '@tabletop-tanks/shared/protocol/http';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Dialog, LoadingLine, Problem } from '../../../ui/controls';
import { useFetched } from '../../../ui/use-fetched';
import { clockInWords } from '../../setup/clock-field';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { dayInWords, eventTitle } from '../wording';
import { Bracket } from './bracket';
import { Champion } from './champion';
import './event.css';
import { Notes, Rules } from './notes';
import { Organising } from './organising';
import { OwnPart } from './own-part';
import { PairingList } from './pairing-box';
import { PairingDialog } from './pairing-dialog';
import type { EventProps } from './props';
import { Queue, Standings } from './standings';

/** The club's room holds only the current club events, so an older one is fetched. */
export function EventPage({ id, ...props }: ClubProps & { id: string }): VNode {
  const event = props.club.events.find((current) => current.id === id);
  return event ? <EventCard {...props} event={event} /> : <PastEvent {...props} id={id} />;
}

function PastEvent({ id, ...props }: ClubProps & { id: string }): VNode {
  const { value: event, error } = useFetched(() => clubApi.event(props.club.code, id), [props.club.revision]);
  if (event) return <EventCard {...props} event={event} />;
  return <div class="card">{error ? <Problem text={error.message} /> : <LoadingLine />}</div>;
}

export function EventCard(given: EventProps): VNode {
  const { club, member, event, nameOf } = given;
  const [open, setOpen] = useState<number | 'organising' | null>(null);
  const props = { ...given, onOpen: setOpen };
  // A large league has over a thousand cells, which must not be drawn again for each line of chat.
  const [results, pairingList] = useMemo(
    () =>
      event.format === 'knockout'
        ? [<Bracket {...props} />]
        : [<Standings {...props} />, <PairingList {...props} />],
    [event, nameOf, member.id],
  );
  const isOver = event.phase === 'finished';
  const facts = [
    dayInWords(event.startedAt),
    event.bestOf > 1 && t('best-of-count', { count: event.bestOf }),
    clockInWords(turnSecondsOf(event.clock)),
  ];
  const close = (): void => setOpen(null);
  return (
    <section class="card stack event" aria-label={eventTitle(event)}>
      <div class="row spread">
        <div>
          <h2>{eventTitle(event)}</h2>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </div>
        {isOrganiser(member) && !isOver && (
          <button onClick={() => setOpen('organising')}>{t('organise')}</button>
        )}
      </div>
      {isOver ? <Champion {...props} /> : <OwnPart {...props} />}
      {event.format === 'winner-stays' && !isOver && <Queue {...props} />}
      {results}
      <Notes {...props} />
      <div>
        {pairingList}
        <Rules {...props} />
      </div>
      <a class="quiet-link" href={`api/clubs/${club.code}/events/${event.id}/standings.csv`} download>
        {t('export-standings')}
      </a>
      {typeof open === 'number' && <PairingDialog {...props} index={open} onClose={close} />}
      {open === 'organising' && (
        <Dialog title={t('organise')} onClose={close}>
          <Organising {...props} onDone={close} />
        </Dialog>
      )}
    </section>
  );
}
