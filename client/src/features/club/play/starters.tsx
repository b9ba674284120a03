import { isOrganiser } from '@tabletop-tanks/shared/club/roles';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/controls';
import type { ClubProps } from '../props';
import { t } from '../text';
import { DealForm } from './deal-form';
import { EventForm } from './event-form';
import { TableForm } from './table-form';
import { TvForm } from './tv-form';

const FORMS = { 'start-event': EventForm, 'pair-up': DealForm, 'open-table': TableForm, 'put-on-tv': TvForm };
type Starter = keyof typeof FORMS;

export function Starters(props: ClubProps): VNode {
  const [open, setOpen] = useState<Starter | null>(null);
  const starters: Starter[] = isOrganiser(props.member)
    ? ['start-event', 'pair-up', 'open-table', 'put-on-tv']
    : ['open-table', 'pair-up', 'put-on-tv'];
  const isQuiet = props.club.events.every(({ phase }) => phase === 'finished');
  const Form = open && FORMS[open];
  return (
    <div class="row wrap fill starters">
      {starters.map((starter, index) => (
        <button
          key={starter}
          class={index === 0 && isQuiet ? 'primary' : undefined}
          onClick={() => setOpen(starter)}
        >
          {t(starter)}
        </button>
      ))}
      {open && Form && (
        <Dialog title={t(open)} onClose={() => setOpen(null)}>
          <Form {...props} onDone={() => setOpen(null)} />
        </Dialog>
      )}
    </div>
  );
}
