import { FEWEST_FOR } from '@tabletop-tanks/shared/club/deal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../../../text/translate';
import { Problem } from '../../../ui/controls';
import { useMutation } from '../../../ui/use-mutation';
import { clubApi } from '../routes';
import { t } from '../text';
import { SidesField } from './table-form';
import { useTerms, type FormProps } from './terms';

export function DealForm({ club, nameOf, onDone }: FormProps): VNode {
  const { terms, fields } = useTerms();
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
      <SidesField value={teams} onChange={setTeams} />
      <small>
        {free.length < count
          ? t('needs-more-here', { count })
          : t(teams ? 'deal-teams' : 'deal-duels', { names: listOf(free.map(({ id }) => nameOf(id))) })}
      </small>
      <Problem text={mutation.problem} />
      <button class="primary" disabled={mutation.isBusy || free.length < count}>
        {t('deal')}
      </button>
    </form>
  );
}
