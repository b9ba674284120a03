import type { Session } from './session';

/** Whether a teammate is playing on another device. */
export function hasPartner({ role }: Session): boolean {
  const { seats, team = [] } = role.value;
  return team.some((seat) => !seats.includes(seat));
}
