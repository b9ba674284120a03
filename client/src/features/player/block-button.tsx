import type { PlayerName } from '@tabletop-tanks/shared/protocol/players';
import type { VNode } from 'preact';
import { playerApi } from '../../data/net/api';
import { personName } from '../../text/names';
import { ConfirmButton } from '../../ui/controls';
import type { Mutation } from '../../ui/use-mutation';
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
