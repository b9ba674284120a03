import { signal } from '@preact/signals';
import type { OwnClub } from '@tabletop-tanks/shared/club';
import { get } from '../net/api';

export const ownClubs = signal<readonly OwnClub[]>([]);

/** True while this device is still playing the match on screen. */
export const isMidMatch = signal(false);

let asked = 0;

/** `watching` is the code of the match on screen. */
export async function askForClubs(watching = ''): Promise<void> {
  const number = ++asked;
  const reply = await get<OwnClub[]>(`me/clubs?watching=${watching}`);
  if (number === asked && (reply.ok || reply.error.code === 'no-player'))
    ownClubs.value = reply.ok ? reply.value : [];
}
