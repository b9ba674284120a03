import type {
  ClubLine,
  ClubRecord,
  ClubRole,
  ClubView,
  DealRequest,
  EventAction,
  EventSummary,
  EventView,
  Invitation,
  MemberDaily,
  NewEventRequest,
  PlayedMatch,
  SharedThing,
  ShelfItem,
} from '@tabletop-tanks/shared/club';
import { get, send, type Reply } from '../../data/net/api';

interface Code {
  readonly code: string;
}

export const clubApi = {
  create: (name: string, password?: string): Reply<Code> => send('POST', 'api/clubs', { name, password }),
  invitation: (club: string): Reply<Invitation> => get(`clubs/${encodeURIComponent(club)}/invitation`),
  join: (club: string): Reply<Code> => send('POST', `api/clubs/${club}/members`),
  view: (club: string): Reply<ClubView> => get(`clubs/${club}`),
  rename: (club: string, name: string): Reply<null> => send('PATCH', `api/clubs/${club}`, { name }),
  delete: (club: string): Reply<null> => send('DELETE', `api/clubs/${club}`),
  changeInvitation: (club: string): Reply<Code> => send('POST', `api/clubs/${club}/invitation`),
  appoint: (club: string, player: string, role: ClubRole): Reply<null> =>
    send('PATCH', `api/clubs/${club}/members/${player}`, { role }),
  remove: (club: string, player: string): Reply<null> =>
    send('DELETE', `api/clubs/${club}/members/${player}`),
  clearTable: (club: string, match: string): Reply<null> =>
    send('DELETE', `api/clubs/${club}/tables/${match}`),
  deal: (club: string, request: DealRequest): Reply<unknown> =>
    send('POST', `api/clubs/${club}/deals`, request),
  startEvent: (club: string, request: NewEventRequest): Reply<unknown> =>
    send('POST', `api/clubs/${club}/events`, request),
  event: (club: string, id: string): Reply<EventView> =>
    get(`clubs/${club}/events/${encodeURIComponent(id)}`),
  act: (club: string, id: string, action: EventAction): Reply<null> =>
    send('POST', `api/clubs/${club}/events/${id}/actions`, action),
  pastEvents: (club: string, offset: number, limit: number): Reply<EventSummary[]> =>
    get(`clubs/${club}/events?offset=${offset}&limit=${limit}`),
  results: (club: string, offset: number, limit: number): Reply<PlayedMatch[]> =>
    get(`clubs/${club}/results?offset=${offset}&limit=${limit}`),
  record: (club: string): Reply<ClubRecord> => get(`clubs/${club}/record`),
  daily: (club: string, day: string): Reply<MemberDaily[]> => get(`clubs/${club}/daily/${day}`),
  startScreen: (club: string, code: string): Reply<null> =>
    send('POST', `api/clubs/${club}/screens`, { code }),
  stopScreens: (club: string): Reply<null> => send('DELETE', `api/clubs/${club}/screens`),
  chat: (club: string): Reply<ClubLine[]> => get(`clubs/${club}/chat`),
  say: (club: string, text: string): Reply<null> => send('POST', `api/clubs/${club}/chat`, { text }),
  shelf: (club: string): Reply<ShelfItem[]> => get(`clubs/${club}/shelf`),
  share: (club: string, thing: SharedThing): Reply<unknown> => send('POST', `api/clubs/${club}/shelf`, thing),
  thing: (club: string, id: string): Reply<SharedThing> => get(`clubs/${club}/shelf/${id}`),
  unshare: (club: string, id: string): Reply<null> => send('DELETE', `api/clubs/${club}/shelf/${id}`),
};
