import type { InboxCardView } from '@tabletop-tanks/shared/player/views';
import type { VNode } from 'preact';
import { playerApi } from '../../data/net/api';
import { acceptanceOf } from '../../data/player/challenges';
import { msSinceInboxRead } from '../../data/player/inbox';
import { t as common } from '../../text';
import { personName } from '../../text/names';
import { timeInWords } from '../../text/time';
import { Problem, useTicking } from '../../ui/controls';
import { useMutation } from '../../ui/use-mutation';
import { MatchCard } from '../battle/match-card';
import { BlockButton } from './friends';
import { t } from './text';

function standingInWords({ challenger, standing, result, isDeclined, phase, seq }: InboxCardView): string {
  if (challenger) return t('challenged-by', { name: personName(challenger.name) });
  if (result) return t(`result-${result}`);
  if (standing === 'finished') return t('is-over');
  if (phase === 'lobby' && isDeclined) return common('challenge-declined');
  if (standing === 'your-turn') return common('your-turn');
  if (standing === 'left') return t('you-left');
  if (standing === 'hosting') return t('you-host');
  return phase === 'lobby' ? t('in-lobby') : common('at-move', { seq });
}

export function InboxCard({ match }: { match: InboxCardView }): VNode {
  const { code, challenger, leftMs, hasUnreadChat, standing } = match;
  const mutation = useMutation();
  useTicking(leftMs === null ? null : 1000);
  const notes = [
    standingInWords(match),
    leftMs !== null &&
      t('time-left', { time: timeInWords(Math.max(0, Math.ceil((leftMs - msSinceInboxRead()) / 1000))) }),
    hasUnreadChat && t('unread-chat'),
  ];
  return (
    <MatchCard
      match={match}
      note={notes.filter(Boolean).join(' · ')}
      action={challenger ? common('accept') : standing === 'your-turn' ? t('go-play') : common('open-match')}
      isUrgent={standing === 'your-turn'}
      onOpen={() => challenger && acceptanceOf(code).write(true)}
    >
      {challenger && (
        <div class="row wrap fill answers">
          <button disabled={mutation.isBusy} onClick={() => void mutation.run(playerApi.decline(code))}>
            {common('decline')}
          </button>
          <BlockButton player={challenger} mutation={mutation} />
          <Problem text={mutation.problem} />
        </div>
      )}
    </MatchCard>
  );
}
