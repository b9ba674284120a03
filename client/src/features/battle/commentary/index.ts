import { isRound } from '@tabletop-tanks/shared/engine/log';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Step } from '../../../data/session/history';
import { namesAt, type ShownMatch } from '../shown-match';
import { remarksOn, type Remark } from './remarks';
import { t } from './text';
import { remarkInWords } from './wording';

const remarksOfLogs = new WeakMap<readonly Step[], readonly (Remark | null)[]>();

function remarkOn({ view, timeline }: ShownMatch, { entry }: Step): Remark | null {
  const steps = timeline.history.steps.peek();
  const remarks = remarksOfLogs.get(steps) ?? remarksOn(view.story, steps);
  remarksOfLogs.set(steps, remarks);
  return remarks[entry.seq - 1] ?? null;
}

/** Null for a move in which no tank did anything, such as ending a turn. */
export function commentOn(shown: ShownMatch, step: Step): string | null {
  const remark = remarkOn(shown, step);
  return remark && remarkInWords(remark, namesAt(shown, step.entry.seq));
}

/** The seat that a move's commentary is about: whoever moved, or did the most notable thing in a round. */
export function subjectOf(shown: ShownMatch, step: Step): Seat | null {
  return isRound(step.entry) ? (remarkOn(shown, step)?.headline.by.seat ?? null) : step.entry.seat;
}

/** Says so if a shot hit nothing at all, which no event of the log does. */
export function missOf(shown: ShownMatch, step: Step): string | null {
  const headline = remarkOn(shown, step)?.headline;
  return headline?.kind === 'miss' && !isRound(step.entry) && !headline.target ? t('a-miss') : null;
}
