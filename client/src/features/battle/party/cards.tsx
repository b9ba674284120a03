import type { VNode } from 'preact';
import type { GameView } from '../../../games/common/game-view';
import { t } from '../../../text';

/** A party's rules in three cards, in place of the rule book's cards for play in turns. */
export function PartyCards({ view }: { view: GameView }): VNode {
  return (
    <div class="book stack">
      <h3>{t('party-plan-title')}</h3>
      <p>
        <strong>{view.party.rule()}</strong> {t('party-plan')}
      </p>
      <h3>{t('party-points-title')}</h3>
      <p>{view.party.points()}</p>
      <h3>{t('party-end-title')}</h3>
      <p>{t('party-end')}</p>
    </div>
  );
}
