import { leadersOf, type Outcome } from '@tabletop-tanks/shared/engine/ending';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Emblem } from '../../../games/common/emblem';
import { t as common } from '../../../text';
import { listOf } from '../../../text/translate';
import { Icon } from '../../../ui/controls';
import { prizesOf } from '../../battle/awards';
import { asRuled, reasonInWords, resultInWords } from '../../battle/result';
import { holdersOf, type ShownMatch } from '../../battle/shown-match';
import { paintOf } from './score-bug';

/** Who won, why, and the awards. The result stands beside the finished board, and the awards under it. */
export function TvResult({ shown, outcome }: { shown: ShownMatch; outcome: Outcome }): VNode {
  const { view, timeline, tenures } = shown;
  const steps = timeline.history.steps.value;
  const prizes = useMemo(
    () => prizesOf(view.module.rules, view.story, steps, holdersOf(shown)),
    [steps, tenures],
  );
  const ruled = asRuled(shown, outcome);
  const winners = ruled.result === 'win' ? leadersOf(ruled) : [];
  return (
    <>
      <div class="tv-result" role="status">
        <div class="plate painted winners" style={paintOf(winners)}>
          <div class="row">
            {winners.map((seat) => (
              <Emblem key={seat} seat={seat} />
            ))}
          </div>
          <h1>{resultInWords(shown, outcome)}</h1>
          <p>{reasonInWords(shown, outcome)}</p>
        </div>
      </div>
      <ul class="tv-awards" aria-label={common('awards')}>
        {prizes.map(({ award, holders, amount }) => (
          <li key={award.title()} class="plate" style={paintOf(holders.map(({ seat }) => seat))}>
            <strong>
              <Icon name={award.icon} /> {award.title()}
            </strong>
            {listOf(holders.map(({ name }) => name))} {award.describe(amount)}
          </li>
        ))}
      </ul>
    </>
  );
}
