import { at } from '@tabletop-tanks/shared/basics/lists';
import { PARTY_PRESET } from '@tabletop-tanks/shared/engine/party';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameCards, gameName } from '../../games/registry';
import { t } from '../../text';
import { Choice, Problem } from '../../ui/controls';
import { PartyCard } from '../setup/party-card';
import { useQuickStart } from './use-quick-start';

export function HomeParty(): VNode {
  const choices = gameCards.map(({ id }) => [id, gameName(id)] as const);
  const [game, setGame] = useState(at(choices, 0)[0]);
  const { isSending, problem, start } = useQuickStart(game, PARTY_PRESET);
  return (
    <PartyCard title={t('party')} isDisabled={isSending} onStart={start}>
      <Choice isBare label={t('party-game')} value={game} choices={choices} onChange={setGame} />
      <Problem text={problem} />
    </PartyCard>
  );
}
