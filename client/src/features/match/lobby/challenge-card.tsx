import type { VNode } from 'preact';
import { useLocation } from 'wouter-preact';
import { Problem } from '../../../ui/controls';
import { acceptanceOf } from '../../../data/player/challenges';
import { playerApi } from '../../../data/player/routes';
import { t } from '../../../text';
import { Facts } from '../../battle/live/facts';
import type { MatchProps } from '../../battle/live/props';
import { useMutation } from '../../../ui/use-mutation';

export function ChallengeCard(props: MatchProps): VNode {
  const { code } = props.session;
  const [, navigate] = useLocation();
  const { problem, run } = useMutation(() => navigate('/'));
  return (
    <section class="card stack">
      <Facts {...props} />
      <div class="row fill">
        <button class="primary" onClick={() => acceptanceOf(code).write(true)}>
          {t('accept')}
        </button>
        <button onClick={() => void run(playerApi.decline(code))}>{t('decline')}</button>
      </div>
      <Problem text={problem} />
    </section>
  );
}
