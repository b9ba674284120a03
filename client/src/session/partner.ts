import { teamOf } from '@tabletop-tanks/shared';
import { teamSeatOf } from '@tabletop-tanks/shared/match';
import type { Session } from './session';

/** Whether a person at another device plays on this one's side, or did. What was meant for them must not go to all. */
export function hasPartner({ live, role, room, chat }: Session): boolean {
  const [state, { seats }] = [live.value?.state ?? null, role.value];
  const seat = teamSeatOf(state, seats);
  const partners = state && seat !== null ? teamOf(state, seat) : [];
  return partners.some((partner) => {
    const occupant = room.value?.seats[partner];
    return (
      !seats.includes(partner) && (occupant?.kind === 'human' || Boolean(occupant?.name) || chat.hasTeamLines)
    );
  });
}
