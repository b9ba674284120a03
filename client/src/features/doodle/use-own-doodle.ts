import { useEffect } from 'preact/hooks';
import { ownDoodle } from '../../data/player/doodle';
import type { Session } from '../../data/session/session';

/**
 * Puts this device's doodle on its own seat: on sitting down, on reconnecting, and when it is redrawn. It does not
 * react to the seat's doodle changing, or two devices that disagree would overwrite each other for ever.
 */
export function useOwnDoodle(session: Session): void {
  const [{ ownSeat: seat }, room, doodle] = [session.role.value, session.room.value, ownDoodle.value];
  const isOpen = session.status.value === 'online' && room !== null && room.phase !== 'finished';
  const occupant = seat === undefined ? undefined : room?.seats[seat];
  // The room's state can arrive after the role, and show the seat as still free.
  const maySend = isOpen && !!occupant?.name && !occupant.doodleCleared;
  useEffect(() => {
    if (maySend && seat !== undefined && doodle !== null && doodle !== occupant.doodle)
      session.signal('setDoodle', { seat, doodle });
  }, [maySend, seat, doodle]);
}
