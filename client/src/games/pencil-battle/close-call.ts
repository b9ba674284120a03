import { minBy } from '@tabletop-tanks/shared/basics/lists';
import { CLOSE_CALL } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import type { Call, Mark } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';

/** The close call to magnify for a shot, if any. Only targets that got the shot's strongest verdict are considered. */
export function callToShow(mark: Pick<Mark, 'calls'> | undefined): Call | null {
  const verdict = (['kill', 'nick', 'miss'] as const).find((each) =>
    mark?.calls.some((call) => call.verdict === each),
  );
  const close =
    mark?.calls.filter((call) => call.verdict === verdict && Math.abs(call.depth) <= CLOSE_CALL) ?? [];
  return close.length > 0 ? minBy(close, ({ depth }) => Math.abs(depth)) : null;
}
