import type { Session } from './session';

/** Whether a partner at another device can read this one's team chat, and see where it points. */
export function hasPartner({ role }: Session): boolean {
  const { seats, team = [] } = role.value;
  return team.some((seat) => !seats.includes(seat));
}
