import { alternatingTeams } from '@tabletop-tanks/shared/engine/refit';
import { MAX_SEATS } from '@tabletop-tanks/shared/engine/seats';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { t as common } from '../../../text';
import { Choice, Problem } from '../../../ui/controls';
import { FRIEND } from '../../setup/launch';
import { useLauncher } from '../../setup/launcher';
import { t } from '../text';
import { useTerms, type FormProps } from './terms';

export function TableForm({ club, member }: FormProps): VNode {
  const { terms, isParty, fields } = useTerms();
  const [isTeams, setTeams] = useState(false);
  const launcher = useLauncher(undefined, club.code);
  const submit = (event: Event): void => {
    event.preventDefault();
    const count = isParty ? MAX_SEATS : isTeams ? 4 : 2;
    launcher.start({ ...terms, options: isTeams ? { teams: alternatingTeams(count) } : {} }, [
      { kind: 'here', name: member.name },
      ...range(count - 1).map(() => FRIEND),
    ]);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {fields}
      <SidesField value={isTeams} isParty={isParty} onChange={setTeams} />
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
  isParty,
  onChange,
}: {
  value: boolean;
  isParty: boolean;
  onChange: (isTeams: boolean) => void;
}): VNode {
  const choices = [
    [false, t(isParty ? 'all-against-all' : 'one-on-one')],
    [true, t(isParty ? 'two-teams' : 'two-on-two')],
  ] as const;
  return <Choice label={common('players')} value={value} choices={choices} onChange={onChange} />;
}
