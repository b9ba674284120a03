import { isOrganiser } from '@tabletop-tanks/shared/club/club';
import { FEWEST_FOR } from '@tabletop-tanks/shared/club/deal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { shareUrl } from '../../../data/net/share-url';
import { listOf } from '../../../text/translate';
import { CodeInput, Dialog, Problem, useLoaded } from '../../../ui/controls';
import { useMutation } from '../../../ui/use-mutation';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { EventForm } from './event-form';
import { SidesField, TableForm } from './table-form';
import { useTerms, type FormProps } from './terms';

function TvForm({ club, member }: FormProps): VNode {
  const address = useLoaded(() => shareUrl('screen'))?.replace(/^https?:\/\//, '') ?? '';
  const [code, setCode] = useState('');
  const [done, setDone] = useState<'tv-started' | 'tv-stopped' | null>(null);
  const [starting, stopping] = [
    useMutation(() => setDone('tv-started')),
    useMutation(() => setDone('tv-stopped')),
  ];
  const start = (event: Event): void => {
    event.preventDefault();
    setDone(null);
    void starting.run(clubApi.startScreen(club.code, { code }));
  };
  return (
    <form class="stack" onSubmit={start}>
      <p>{t('tv-steps', { address })}</p>
      <div class="row">
        <CodeInput label={t('tv-code')} value={code} onChange={setCode} />
        <button class="primary">{t('start-now')}</button>
      </div>
      <Problem text={starting.problem ?? stopping.problem} />
      <strong role="status">{done && t(done)}</strong>
      <div class="row wrap fill">
        <Link href={`/c/${club.code}/tv`} class="button">
          {t('tv-here')}
        </Link>
        {isOrganiser(member) && (
          <button type="button" onClick={() => void stopping.run(clubApi.stopScreens(club.code))}>
            {t('tv-stop')}
          </button>
        )}
      </div>
    </form>
  );
}

function DealForm({ club, nameOf, onDone }: FormProps): VNode {
  const { terms, isParty, fields } = useTerms();
  const [teams, setTeams] = useState(false);
  const mutation = useMutation(onDone);
  const free = club.members.filter(({ isHere, isPlaying }) => isHere && !isPlaying);
  const count = FEWEST_FOR[teams ? 'teams' : 'duels'];
  const submit = (event: Event): void => {
    event.preventDefault();
    void mutation.run(clubApi.deal(club.code, { ...terms, teams }));
  };
  return (
    <form class="stack" onSubmit={submit}>
      {fields}
      <SidesField value={teams} isParty={isParty} onChange={setTeams} />
      <small>
        {free.length < count
          ? t('needs-more-here', { count })
          : t(teams ? 'deal-teams' : isParty ? 'deal-parties' : 'deal-duels', {
              names: listOf(free.map(({ id }) => nameOf(id))),
            })}
      </small>
      <Problem text={mutation.problem} />
      <button class="primary" disabled={mutation.isBusy || free.length < count}>
        {t('deal')}
      </button>
    </form>
  );
}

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
