// A club event's list of changes, and its rules.
import type { Note } from '@tabletop-tanks/shared/club/event/event';
import { DECIDERS } from '@tabletop-tanks/shared/club/limits';
import type { VNode } from 'preact';
import { t } from '../text';
import { hourInWords } from '../wording';
import type { EventProps } from './props';

const SHOWN_NOTES = 3;

function NoteList({ notes, nameOf }: Pick<EventProps, 'nameOf'> & { notes: readonly Note[] }): VNode {
  return (
    <ul class="notes">
      {notes.map(({ kind, by, players, at }, index) => {
        const [first = '', second = ''] = players.map((player) =>
          player === null ? t('a-bot') : nameOf(player),
        );
        const isByAnother = by !== null && !(['entered', 'withdrew'].includes(kind) && by === players[0]);
        return (
          <li key={index}>
            {t(`note-${kind}`, { first, second })}{' '}
            <small>
              {[isByAnother && t('done-by', { name: nameOf(by) }), hourInWords(at)]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

export function Notes({ event, nameOf }: EventProps): VNode | null {
  const notes = event.notes.toReversed();
  if (notes.length === 0) return null;
  return (
    <div role="log" aria-label={t('rulings')}>
      <NoteList notes={notes.slice(0, SHOWN_NOTES)} nameOf={nameOf} />
      {notes.length > SHOWN_NOTES && (
        <details>
          <summary>{t('earlier-rulings', { count: notes.length - SHOWN_NOTES })}</summary>
          <NoteList notes={notes.slice(SHOWN_NOTES)} nameOf={nameOf} />
        </details>
      )}
    </div>
  );
}

export function Rules({ event: { format, waitSeconds } }: EventProps): VNode {
  const wait = { minutes: Math.ceil(waitSeconds / 60), days: Math.floor(waitSeconds / 86_400) };
  const rules = [
    t(`about-${format}`),
    t(`level-${format}`, { deciders: DECIDERS }),
    t(`late-${format}`),
    t(`leaving-${format}`),
    t('no-show-rule', wait),
    t('star-rule'),
  ];
  return (
    <details>
      <summary>{t('event-rules')}</summary>
      <ul class="rules">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </details>
  );
}
