import { isLastRound } from '@tabletop-tanks/shared/engine/party';
import type { VNode } from 'preact';
import { t } from '../../../text';
import type { ShownMatch } from '../shown-match';
import './party.css';
import { ownPointsInWords } from './points';
import { Standings } from './standings';

/** What lies over the board in a party: the count of three, the climbing scores, and the word that the last round is double. */
export function RevealOverlay({ shown }: { shown: ShownMatch }): VNode | null {
  const { playback } = shown.timeline;
  const [reveal, state] = [playback.reveal.value, playback.state.value];
  if (!state.party) return null;
  const isDouble = !reveal && isLastRound(state.party) && !shown.view.module.rules.outcome(state);
  const ownPoints = reveal?.act === 'scores' && ownPointsInWords(shown, reveal.scored);
  // Screen readers are told of the round when it has been shown.
  return (
    <div class="reveal" data-act={reveal?.act} aria-hidden={reveal !== null}>
      {reveal?.act === 'count' && (
        <b key={reveal.count} class="count">
          {reveal.count}
        </b>
      )}
      {reveal?.act === 'encore' && <p class="ribbon">{t('best-kill')}</p>}
      {reveal?.act === 'scores' && <Standings shown={shown} scored={reveal.scored} />}
      {ownPoints && <p class="ribbon own-points">{ownPoints}</p>}
      {isDouble && <p class="ribbon double">{t('double-points')}</p>}
    </div>
  );
}
