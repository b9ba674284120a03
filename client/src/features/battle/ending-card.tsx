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
import './ending-card.css';
import { asRuled, ownResult, reasonInWords, resultInWords } from './result';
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
  const { dark } = seatStyleOf(outcome.result === 'win' && !isLost ? outcome.winner : null);
  return (
    <section class="ending" aria-label={t('ending')} style={{ '--side': dark }}>
      <header class={isLost || outcome.result === 'draw' ? undefined : 'cheering'}>
        {leadersOf(outcome).map((seat) => (
          <Emblem key={seat} seat={seat} />
        ))}
        <strong>{resultInWords(shown, outcome)}</strong>
        {shown.share && <IconButton icon="share" label={t('share')} onClick={() => shown.share?.()} />}
        <IconButton icon="close" label={t('see-board')} onClick={onClose} />
      </header>
      <div class="ending-story" tabIndex={0}>
        <p>{reasonInWords(shown, outcome)}</p>
        <ul aria-label={t('awards')}>
          {prizes.map(({ award, holders, amount }) => (
            <li
              key={award.title()}
              style={{ '--side': seatStyleOf(holders.length === 1 ? at(holders, 0).seat : null).dark }}
            >
              <Icon name={award.icon} />
              <span>
                <strong>{award.title()}</strong>
                <br />
                {listOf(holders.map(({ name }) => name))} {award.describe(amount)}
              </span>
            </li>
          ))}
        </ul>
      </div>
      <div class="row tight fill">{children}</div>
    </section>
  );
}
