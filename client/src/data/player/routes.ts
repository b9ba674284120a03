import type { InboxMatch, PlayerName, Profile } from '@tabletop-tanks/shared';
import { get, send, type Reply } from '../net/api';

interface Code {
  readonly code: string;
}

export const playerApi = {
  matches: (limit: number, offset = 0): Reply<InboxMatch[]> =>
    get(`me/matches?limit=${limit}&offset=${offset}`),
  profile: (): Reply<Profile> => get('me/profile'),
  announce: (announces: boolean): Reply<PlayerName> => send('PATCH', 'api/me', { announces }),
  delete: (): Reply<null> => send('DELETE', 'api/me'),
  signOut: (device: string): Reply<null> => send('DELETE', `api/me/devices/${device}`),
  newPairing: (): Reply<Code> => send('POST', 'api/me/pairings'),
  newRecovery: (): Reply<Code> => send('POST', 'api/me/recovery'),
  previewPairing: (code: string): Reply<PlayerName> => send('POST', 'api/pairings/preview', { code }),
  pair: (code: string): Reply<unknown> => send('POST', 'api/pairings', { code }),
  push: (): Reply<{ publicKey: string; endpoint: string | null }> => get('me/push'),
  subscribe: (subscription: PushSubscriptionJSON): Reply<null> => send('PUT', 'api/me/push', subscription),
  unsubscribe: (): Reply<null> => send('DELETE', 'api/me/push'),
  decline: (match: string): Reply<null> => send('DELETE', `api/me/challenges/${match}`),
  block: (player: string, isBlocked: boolean): Reply<null> =>
    send(isBlocked ? 'PUT' : 'DELETE', `api/me/blocks/${player}`),
};
