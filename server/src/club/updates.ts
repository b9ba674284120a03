// Updates clubs when their matches or players change. The sweep covers deadlines, commands and lost news.
import { DAY_MS } from '@tabletop-tanks/shared/basics/time';
import { updateClub } from '@tabletop-tanks/shared/club/change';
import { recheckAllClubSockets } from '../match/room/club-access';
import { onClubSocket } from '../match/room/match-room';
import { inBackground, repeat } from '../platform/background';
import { announce, subscribe, TOPICS } from '../platform/colyseus/news';
import { connectedPlayers, setConnected, shareAllConnected } from './room/connected';
import { clubPorts, deleteClub, type ClubServices } from './services';

const EXPIRED_PER_SWEEP = 100;

/** Any node can update a club. A crash rolls the update back. */
async function updateDueClubs(services: ClubServices, only?: string): Promise<void> {
  const { clubs, time, log } = services;
  for (const id of await clubs.tracked.dueClubs(time.now(), only)) {
    await updateClub(clubPorts(services), id).catch((error: unknown) =>
      log.error({ err: error, club: id }, 'A club could not be updated'),
    );
    await time.pause();
  }
}

async function deleteExpiredClubs(services: ClubServices): Promise<void> {
  const { clubs, time, settings, log } = services;
  const { CLUB_KEEP_DAYS, KEEP_DAYS } = settings;
  if (CLUB_KEEP_DAYS === 0 || KEEP_DAYS === 0) return;
  const now = time.now();
  for (const id of await clubs.idleClubs(now, Math.floor(now - CLUB_KEEP_DAYS * DAY_MS), EXPIRED_PER_SWEEP)) {
    if ((await connectedPlayers(id)).size > 0) continue;
    await deleteClub(services, id);
    log.info({ club: id }, 'An expired club was deleted');
    await time.pause();
  }
}

/** Returns a function that stops the sweep. */
export function startClubUpdates(services: ClubServices): () => Promise<void> {
  const { store, settings, log } = services;
  store.onCommit.push(({ club, phase, seq }) => {
    // Moves are left to the sweep, since a busy club would otherwise be read many times a second.
    if (!club || (phase === 'playing' && seq > 0)) return;
    if (phase === 'finished') inBackground(log, updateDueClubs(services, club.id));
    else announce(TOPICS.club(club.id));
  });
  onClubSocket.push((club, socket, player) => setConnected(settings, club, socket, player));
  for (const topic of [TOPICS.clubAccess, TOPICS.devices])
    subscribe(topic, () => inBackground(log, recheckAllClubSockets(services)));
  // Merging or deleting a player moves their devices.
  subscribe(TOPICS.devices, () => inBackground(log, updateDueClubs(services)));
  const sweep = async (): Promise<void> => {
    await shareAllConnected(settings);
    await updateDueClubs(services);
    await deleteExpiredClubs(services);
  };
  return repeat(settings.SWEEP_SECONDS * 1000, () =>
    sweep().catch((error: unknown) => log.error({ err: error }, 'A sweep of clubs failed')),
  );
}
