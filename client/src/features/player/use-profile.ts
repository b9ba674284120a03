import { ok, type Profile } from '@tabletop-tanks/shared';
import { useEffect, useState } from 'preact/hooks';
import { playerApi, type Reply } from '../../data/net/api';
import { inboxProblem, inboxReadAt } from '../../data/player/inbox';
import { me, refreshMe } from '../../data/player/me';

interface LoadedProfile {
  /** Undefined until the server has answered, and null if this device is not signed in. */
  readonly profile: Profile | null | undefined;
  readonly problem: string | null;
  readonly refresh: () => void;
}

async function loadProfile(): Reply<Profile | null> {
  const who = await refreshMe();
  if (!who.ok) return who;
  return who.value ? playerApi.profile() : ok(null);
}

/** Loads the player's profile, and reloads it when the inbox room updates, as it does when a device is paired. */
export function useProfile(): LoadedProfile {
  const [changes, setChanges] = useState(0);
  const [loaded, setLoaded] = useState<Omit<LoadedProfile, 'refresh'>>({ profile: undefined, problem: null });
  useEffect(() => {
    let isCurrent = true;
    void loadProfile().then((reply) => {
      if (!isCurrent) return;
      setLoaded((last) =>
        reply.ok ? { profile: reply.value, problem: null } : { ...last, problem: reply.error.message },
      );
    });
    return () => void (isCurrent = false);
  }, [changes, me.value?.id, me.value?.name, inboxReadAt.value, inboxProblem.value?.code]);
  return { ...loaded, refresh: () => setChanges((count) => count + 1) };
}
