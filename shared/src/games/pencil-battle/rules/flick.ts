import { at } from '../../../basics/lists';
import type { Draft } from '../../../engine/draft';
import { roundPoint } from '../../../geometry/point';
import { endOf, type Polyline } from '../../../geometry/polyline';
import { resolveMove, type Move } from './moving';
import type { Stroke } from './pencil';
import { CLOSE_CALL, judgeLine, stoppedShot, targetsOf, type Target } from './shooting';
import type { Action, Call, Event, State } from './state';

export type TurnDraft = Draft<State, Event>;

/** `line` is the part of the stroke that is left after any obstacle. */
function addMark(draft: TurnDraft, tank: number, action: Action, stroke: Stroke, line: Polyline): void {
  const { options, tanks } = draft.state;
  const { skipped } = stroke;
  // Keep the marks after a bounce only if the line still ends where the pencil bounced.
  const tail =
    skipped.length > 0 && endOf(line) === endOf(stroke.line)
      ? (stoppedShot(options, skipped) ?? skipped)
      : [];
  draft.add({
    type: 'flicked',
    tank,
    seat: at(tanks, tank).seat,
    action,
    line: line.map(roundPoint),
    skipped: tail.map(roundPoint),
  });
}

export function addMove(draft: TurnDraft, tank: number, stroke: Stroke, { line, to, met }: Move): void {
  addMark(draft, tank, 'move', stroke, line);
  draft.add(met === 'lake' ? { type: 'drowned', tank, at: to } : { type: 'moved', tank, to, met });
}

/** Returns the shot's line, cut at any mountain or edge, and its calls. */
export function addShot(
  draft: TurnDraft,
  tank: number,
  stroke: Stroke,
  targets: readonly Target[],
): { line: Polyline; calls: Call[] } {
  const line = stoppedShot(draft.state.options, stroke.line) ?? stroke.line;
  addMark(draft, tank, 'shoot', stroke, line);
  const calls = targets.map((target) => judgeLine(line, target)).filter(({ depth }) => depth >= -CLOSE_CALL);
  for (const call of calls) draft.add({ type: 'judged', ...call });
  return { line, calls };
}

/** Adds the events that result from a stroke that has already been drawn. Rolls no dice. */
export function playStroke(draft: TurnDraft, tank: number, action: Action, stroke: Stroke): void {
  const { state } = draft;
  if (action === 'move') return addMove(draft, tank, stroke, resolveMove(state, tank, stroke.line));
  const { calls } = addShot(draft, tank, stroke, targetsOf(state, state.active));
  if (calls.some(({ verdict }) => verdict === 'nick')) draft.add({ type: 'again', tank });
}
