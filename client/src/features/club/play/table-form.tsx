import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { t as common } from '../../../text';
import { Choice, Problem } from '../../../ui/controls';
import type { SeatPlan } from '../../setup/launch';
import { useLauncher } from '../../setup/launcher';
import { t } from '../text';
import { useTerms, type FormProps } from './terms';

const FRIEND: SeatPlan = { kind: 'human', name: '' };

export function TableForm({ club, member }: FormProps): VNode {
  const { terms, fields } = useTerms();
  const [isTeams, setTeams] = useState(false);
  const launcher = useLauncher(undefined, club.code);
  const submit = (event: Event): void => {
    event.preventDefault();
    const others = isTeams ? [FRIEND, FRIEND, FRIEND] : [FRIEND];
    launcher.start({ ...terms, options: isTeams ? { teams: [0, 1, 0, 1] } : {} }, [
      { kind: 'here', name: member.name },
      ...others,
    ]);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {fields}
      <SidesField value={isTeams} onChange={setTeams} />
      <Problem text={launcher.problem} />
      <div class="row wrap fill">
        <button class="primary" disabled={launcher.isSending}>
          {t('open-it')}
        </button>
        <Link href={`/new/${terms.game}?club=${club.code}`} class="button">
          {t('more-options')}
        </Link>
      </div>
    </form>
  );
}

export function SidesField({
  value,
  onChange,
}: {
  value: boolean;
  onChange: (isTeams: boolean) => void;
}): VNode {
  const choices = [
    [false, t('one-on-one')],
    [true, t('two-on-two')],
  ] as const;
  return <Choice label={common('players')} value={value} choices={choices} onChange={onChange} />;
}
