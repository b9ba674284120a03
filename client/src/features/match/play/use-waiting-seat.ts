import { useComputed, type ReadonlySignal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { ownContenders } from '@tabletop-tanks/shared/match/permissions';
import type { Timeline } from '../../../board/playback/timeline';
import type { Session } from '../../../data/session/session';

/** The seat that may line up moves. A device with several seats has none, since everyone at it would see the move. */
export function useWaitingSeat(
  session: Session,
  { playback, cursor }: Timeline,
): ReadonlySignal<Seat | null> {
  return useComputed(() => {
    const [{ situation, rules }, state] = [session, playback.state.value];
    if (situation?.role.seats.length !== 1 || cursor.value !== null) return null;
    if (state.party || rules.isSettingUp?.(state) || rules.outcome(state)) return null;
    const [seat] = ownContenders({ ...situation, contenders: rules.contenders(state) });
    return seat !== undefined && at(situation.room.seats, seat).kind === 'human' ? seat : null;
  });
}
