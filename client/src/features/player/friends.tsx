import { at } from '@tabletop-tanks/shared/basics/lists';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { Friend } from '@tabletop-tanks/shared/player/views';
import type { ClockControl } from '@tabletop-tanks/shared/protocol/http';
import type { PlayerName, Score } from '@tabletop-tanks/shared/protocol/players';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playerApi } from '../../data/net/api';
import { gameIds, gameName } from '../../games/registry';
import { personName } from '../../text/names';
import { ConfirmButton, Dialog, Problem, Select } from '../../ui/controls';
import { Section, type ProfileProps } from '../../ui/page';
import { useMutation, type Mutation } from '../../ui/use-mutation';
import { ClockField } from '../setup/clock-field';
import { LaunchProblem, ownSeat, useLauncher } from '../setup/launcher';
import { t } from './text';

export function BlockButton({ player, mutation }: { player: PlayerName; mutation: Mutation }): VNode {
  return (
    <ConfirmButton
      question={{
        title: t('ask-block', { name: personName(player.name) }),
        text: t('block-text'),
        yes: t('block'),
      }}
      onConfirm={() => void mutation.run(playerApi.block(player.id))}
    >
      {t('block')}
    </ConfirmButton>
  );
}

/** The default clock for a challenge is slow, because the friend may not see it until tomorrow. */
const USUAL_CLOCK: ClockControl = { daysPerTurn: 3 };

export function ScoreLine({ score }: { score: Score }): VNode {
  return <small>{t('score', score)}</small>;
}

export function Friends({ profile, refresh }: ProfileProps): VNode {
  const [challenged, setChallenged] = useState<Friend | null>(null);
  const mutation = useMutation(refresh);
  return (
    <Section title={t('friends')}>
      {profile.friends.length === 0 && <p class="muted">{t('no-friends')}</p>}
      {profile.friends.map((friend) => (
        <div key={friend.id} class="row seat-row" role="group" aria-label={friend.label}>
          <div class="stack none grow">
            <strong class="name">{personName(friend.label)}</strong>
            <ScoreLine score={friend.score} />
          </div>
          {friend.isBlocked ? (
            <button onClick={() => void mutation.run(playerApi.unblock(friend.id))}>{t('unblock')}</button>
          ) : (
            <div class="row tight">
              <button class="primary" onClick={() => setChallenged(friend)}>
                {t('challenge')}
              </button>
              <BlockButton player={{ id: friend.id, name: friend.label }} mutation={mutation} />
            </div>
          )}
        </div>
      ))}
      <Problem text={mutation.problem} />
      {challenged && (
        <Dialog
          title={t('challenge-name', { name: personName(challenged.label) })}
          onClose={() => setChallenged(null)}
        >
          <ChallengeForm reserved={[profile.id, challenged.id]} />
        </Dialog>
      )}
    </Section>
  );
}

function ChallengeForm({ reserved }: { reserved: string[] }): VNode {
  const [game, setGame] = useState<GameId>(at(gameIds, 0));
  const [clock, setClock] = useState(USUAL_CLOCK);
  const launcher = useLauncher();
  const send = (event: Event): void => {
    event.preventDefault();
    launcher.start({ game, preset: 'standard', clock, reserved }, [ownSeat(), { kind: 'human', name: '' }]);
  };
  return (
    <form class="stack" onSubmit={send}>
      <Select
        label={t('which-game')}
        value={game}
        choices={gameIds.map((id) => [id, gameName(id)] as const)}
        onChange={setGame}
      />
      <ClockField value={clock} onChange={setClock} />
      <small>{t('challenge-text')}</small>
      <LaunchProblem launcher={launcher} />
      <button class="primary" disabled={launcher.isSending}>
        {t('send-challenge')}
      </button>
    </form>
  );
}
