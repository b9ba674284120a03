import { turnSecondsOf } from '@tabletop-tanks/shared';
import { isOrganiser } from '@tabletop-tanks/shared/club';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, LoadingLine, Problem } from '../../../ui/controls';
import { clockInWords } from '../../setup/clock-field';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { useLatest } from '../use-latest';
import { dayInWords, eventTitle } from '../wording';
import { Bracket } from './bracket';
import { Champion } from './champion';
import './event.css';
import { Notes, Rules } from './notes';
import { Organising } from './organising';
import { OwnPart } from './own-part';
import { PairingList } from './pairing-box';
import { PairingDialog } from './pairing-dialog';
import { Queue, Standings } from './standings';

export function EventCard({ id, ...clubProps }: ClubProps & { id: string }): VNode {
  const { club, member } = clubProps;
  const { value: event, error } = useLatest(() => clubApi.event(club.code, id), [club.revision]);
  const [open, setOpen] = useState<number | 'organising' | null>(null);
  if (!event) return <div class="card">{error ? <Problem text={error.message} /> : <LoadingLine />}</div>;
  const props = { ...clubProps, event, onOpen: setOpen };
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
      {event.format === 'knockout' ? <Bracket {...props} /> : <Standings {...props} />}
      <Notes {...props} />
      <div>
        {event.format !== 'knockout' && <PairingList {...props} />}
        <Rules {...props} />
      </div>
      <a class="quiet-link" href={`api/clubs/${club.code}/events/${id}/standings.csv`} download>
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
