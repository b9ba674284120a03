import { DAILY_TRIES, isOpen, type DailyResult } from '@tabletop-tanks/shared/solo/progress';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { Icon } from '../../ui/controls';
import './solo.css';
import { t } from './text';

type Try = 'solved' | 'missed' | 'unused';

const SYMBOLS: Readonly<Record<Try, string>> = { solved: '✅', missed: '❌', unused: '⬜' };

function triesOf({ tries, isSolved }: DailyResult): Try[] {
  return range(1, DAILY_TRIES + 1).map((number) =>
    number > tries ? 'unused' : isSolved && number === tries ? 'solved' : 'missed',
  );
}

/** The tries as emoji, for sharing a result without spoiling the answer. */
export function triesAsText(result: DailyResult): string {
  return triesOf(result)
    .map((each) => SYMBOLS[each])
    .join('');
}

export function resultInWords(result: DailyResult): string {
  if (result.isSolved) return t('daily-solved', { tries: result.tries });
  return isOpen(result) ? t('tries-left', { count: DAILY_TRIES - result.tries }) : t('daily-missed');
}

export function Tries({ result }: { result: DailyResult }): VNode {
  return (
    <span class="tries" role="img" aria-label={resultInWords(result)}>
      {triesOf(result).map((each, index) => (
        <i key={index} class={each}>
          {each !== 'unused' && <Icon name={each === 'solved' ? 'tick' : 'close'} />}
        </i>
      ))}
    </span>
  );
}
