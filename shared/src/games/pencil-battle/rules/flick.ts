import type { Draft } from '../../../engine/draft';
import { roundPoint } from '../../../geometry/point';
import { endOf, type Polyline } from '../../../geometry/polyline';
import { resolveMove } from './moving';
import type { Stroke } from './pencil';
import { CLOSE_CALL, judgeLine, stoppedShot, targetsOf } from './shooting';
import type { Action, Event, State } from './state';

export type TurnDraft = Draft<State, Event>;

/** Adds the events that result from a stroke that has already been drawn. Rolls no dice. */
export function playStroke(
  draft: TurnDraft,
  tank: number,
  action: Action,
  { line: drawn, skipped }: Stroke,
): void {
  const { state } = draft;
  const addMark = (line: Polyline): void => {
    // Keep the marks after a bounce only if the line still ends where the pencil bounced.
    const tail =
      skipped.length > 0 && endOf(line) === endOf(drawn)
        ? (stoppedShot(state.options, skipped) ?? skipped)
        : [];
    draft.add({
      type: 'flicked',
      tank,
      seat: state.active,
      action,
      line: line.map(roundPoint),
      skipped: tail.map(roundPoint),
    });
  };

  if (action === 'move') {
    const { line, to, met } = resolveMove(state, tank, drawn);
    addMark(line);
    draft.add(met === 'lake' ? { type: 'drowned', tank, at: to } : { type: 'moved', tank, to, met });
    return;
  }
  const line = stoppedShot(state.options, drawn) ?? drawn;
  addMark(line);
  const calls = targetsOf(state, state.active)
    .map((target) => judgeLine(line, target))
    .filter(({ depth }) => depth >= -CLOSE_CALL);
  for (const call of calls) draft.add({ type: 'judged', ...call });
  if (calls.some(({ verdict }) => verdict === 'nick')) draft.add({ type: 'again', tank });
}
