import { ok, type Profile } from '@tabletop-tanks/shared';
import { useRef, useState } from 'preact/hooks';
import type { Reply } from '../../data/net/api';
import { askWhoIAm, me } from '../../data/player/me';
import { playerApi } from '../../data/player/routes';
import { usePolled } from '../../ui/use-polled';

/** Often enough to see the other device arrive while pairing. */
const REFRESH_MS = 4000;

interface LoadedProfile {
  /** Undefined until the server has answered, and null for a device that is no player. */
  readonly profile: Profile | null | undefined;
  readonly problem: string | null;
  readonly refresh: () => void;
}

async function loadProfile(): Reply<Profile | null> {
  const who = await askWhoIAm();
  if (!who.ok) return who;
  return who.value ? playerApi.profile() : ok(null);
}

export function useProfile(): LoadedProfile {
  const [changes, setChanges] = useState(0);
  const reply = usePolled(loadProfile, REFRESH_MS, [changes, me.value?.id]);
  const latest = useRef<LoadedProfile['profile']>(undefined);
  if (reply?.ok) latest.current = reply.value;
  return {
    profile: latest.current,
    problem: reply?.ok === false ? reply.error.message : null,
    refresh: () => setChanges((count) => count + 1),
  };
}
