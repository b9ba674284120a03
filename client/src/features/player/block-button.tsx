import type { PlayerName } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { AskingButton } from '../../ui/controls';
import { playerApi } from '../../data/player/routes';
import { personName } from '../../text/names';
import { t } from './text';
import type { Errand } from '../../ui/use-mutation';

export function BlockButton({ player, errand }: { player: PlayerName; errand: Errand }): VNode {
  return (
    <AskingButton
      question={{
        title: t('ask-block', { name: personName(player.name) }),
        text: t('block-text'),
        yes: t('block'),
      }}
      onConfirm={() => void errand.run(playerApi.block(player.id, true))}
    >
      {t('block')}
    </AskingButton>
  );
}
