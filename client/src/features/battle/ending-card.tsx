import { at } from '@tabletop-tanks/shared/basics/lists';
import { leadersOf, type Outcome } from '@tabletop-tanks/shared/engine/ending';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { seatStyleOf } from '../../board/art/seat-style';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import { listOf } from '../../text/translate';
import { Icon, IconButton } from '../../ui/controls';
import { prizesOf } from './awards';
import { Standings } from './party/standings';
import { asRuled, ownResult, reasonInWords, resultInWords } from './result';
import { ResultCard } from './result-card';
import { holdersOf, type ShownMatch } from './shown-match';

interface EndingCardProps {
  readonly shown: ShownMatch;
  readonly outcome: Outcome;
  readonly onClose: () => void;
  /** Buttons for what to do next. */
  readonly children: ComponentChildren;
}

export function EndingCard({ shown, outcome: onBoard, onClose, children }: EndingCardProps): VNode {
  const outcome = asRuled(shown, onBoard);
  const { view, timeline, tenures } = shown;
  const steps = timeline.history.steps.value;
  const prizes = useMemo(
    () => prizesOf(view.module.rules, view.story, steps, holdersOf(shown)),
    [view, steps, tenures],
  );
  const isLost = ownResult(shown, outcome) === 'lost';
  return (
    <ResultCard
      cheered={outcome.result === 'win' && !isLost ? outcome.winner : null}
      title={
        <>
          {leadersOf(outcome).map((seat) => (
            <Emblem key={seat} seat={seat} />
          ))}
          <strong>{resultInWords(shown, outcome)}</strong>
        </>
      }
      tools={
        <>
          {shown.share && <IconButton icon="share" label={t('share')} onClick={() => shown.share?.()} />}
          <IconButton icon="close" label={t('see-board')} onClick={onClose} />
        </>
      }
      actions={children}
    >
      <p>{reasonInWords(shown, outcome)}</p>
      {timeline.playback.state.value.party && <Standings shown={shown} />}
      <ul class="medals" aria-label={t('awards')}>
        {prizes.map(({ award, holders, amount }) => (
          <li
            key={award.title()}
            style={{ '--side': seatStyleOf(holders.length === 1 ? at(holders, 0).seat : null).dark }}
          >
            <Icon name={award.icon} />
            <span>
              <strong>{award.title()}</strong> {listOf(holders.map(({ name }) => name))}{' '}
              {award.describe(amount)}
            </span>
          </li>
        ))}
      </ul>
    </ResultCard>
  );
}
