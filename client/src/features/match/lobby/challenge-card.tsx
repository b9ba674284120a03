import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { Problem } from '../../../ui/controls';
import { acceptanceOf } from '../../../data/player/challenges';
import { playerApi } from '../../../data/player/routes';
import { t } from '../../../text';
import { Facts } from '../../battle/live/facts';
import type { MatchProps } from '../../battle/live/props';

export function ChallengeCard(props: MatchProps): VNode {
  const { code } = props.session;
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string | null>(null);
  const decline = async (): Promise<void> => {
    const reply = await playerApi.decline(code);
    if (reply.ok) navigate('/');
    else setProblem(reply.error.message);
  };
  return (
    <section class="card stack">
      <Facts {...props} />
      <div class="row fill">
        <button class="primary" onClick={() => acceptanceOf(code).write(true)}>
          {t('accept')}
        </button>
        <button onClick={() => void decline()}>{t('decline')}</button>
      </div>
      <Problem text={problem} />
    </section>
  );
}
