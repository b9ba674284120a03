// The organiser's form for changing who is in a club event. Results are changed in pairing-dialog.tsx.
import type { EventAction } from '@tabletop-tanks/shared/club/requests';
import { BOT_LEVELS } from '@tabletop-tanks/shared/engine/bot';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t as common } from '../../../text';
import { ConfirmButton, Problem, Select } from '../../../ui/controls';
import { useMutation } from '../../../ui/use-mutation';
import { clubApi } from '../routes';
import { t } from '../text';
import { entrantName } from '../wording';
import type { EventProps } from './props';

type Option = readonly [label: string, action: EventAction];

function optionsFor({ club, event, nameOf }: EventProps, who: number | string): Option[] {
  if (typeof who === 'string') return [[t('bring-in'), { type: 'enter', player: who }]];
  const { player = null, hasWithdrawn = false } = event.entrants[who] ?? {};
  const outsiders = club.members.filter(({ id }) => !event.entrants.some((entrant) => entrant.player === id));
  const enterOrWithdraw: Option[] =
    club.members.some(({ id }) => id === player) && player !== null
      ? [
          hasWithdrawn
            ? [t('bring-back'), { type: 'enter', player }]
            : [t('take-out'), { type: 'withdraw', player }],
        ]
      : [];
  return [
    ...enterOrWithdraw,
    ...outsiders.map(({ id }): Option => [
      t('put-in', { name: nameOf(id) }),
      { type: 'substitute', entrant: who, player: id },
    ]),
    ...BOT_LEVELS.map((bot): Option => [
      t('put-in', { name: common(`kind-${bot}`) }),
      { type: 'substitute', entrant: who, bot },
    ]),
  ];
}

export function Organising({ onDone, ...props }: EventProps & { onDone: () => void }): VNode {
  const { club, event, nameOf } = props;
  const [who, setWho] = useState<number | string>(0);
  const [what, setWhat] = useState('');
  const mutation = useMutation(onDone);
  const act = (action: EventAction): void => void mutation.run(clubApi.act(club.code, event.id, action));
  const people = [
    ...event.entrants.map((_, entrant) => [entrant, entrantName(props, entrant)] as const),
    ...club.members
      .filter(({ id }) => !event.entrants.some(({ player }) => player === id))
      .map(({ id }) => [id, t('not-entered', { name: nameOf(id) })] as const),
  ];
  const options = optionsFor(props, who);
  const chosen = options.find(([label]) => label === what);
  const submit = (submission: Event): void => {
    submission.preventDefault();
    if (chosen) act(chosen[1]);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Select<number | string> label={t('player')} value={who} choices={people} onChange={setWho} />
      <Select
        label={t('action')}
        value={chosen?.[0] ?? ''}
        choices={[['', t('choose-action')], ...options.map(([label]) => [label, label] as const)]}
        onChange={setWhat}
      />
      <small>{t('organise-help')}</small>
      <Problem text={mutation.problem} />
      <div class="row wrap fill">
        <button class="primary" disabled={!chosen || mutation.isBusy}>
          {t('confirm')}
        </button>
        <ConfirmButton
          class="danger"
          question={{ title: t('ask-end'), text: t('end-cost'), yes: t('end-event') }}
          onConfirm={() => act({ type: 'end' })}
        >
          {t('end-event')}
        </ConfirmButton>
      </div>
    </form>
  );
}
