// Applies clubs' deadlines, and deletes expired clubs. Any node can update any club.
import { updateClub } from '@tabletop-tanks/shared/club';
import { repeat } from '../platform/repeat';
import { clubPorts, type ClubServices } from './services';

const CLUBS_PER_SWEEP = 100;
/** People are waiting for their next match, so this is more often than matches are swept. */
const LONGEST_PAUSE_MS = 1000;
const DAY_MS = 86_400_000;

async function expire({ clubs, time, settings, log }: ClubServices): Promise<void> {
  const { CLUB_KEEP_DAYS, KEEP_DAYS } = settings;
  if (CLUB_KEEP_DAYS === 0 || KEEP_DAYS === 0) return;
  const now = time.now();
  for (const id of await clubs.idleClubs(now, Math.floor(now - CLUB_KEEP_DAYS * DAY_MS), CLUBS_PER_SWEEP)) {
    await clubs.delete(id);
    log.info({ club: id }, 'An expired club was deleted');
    await time.pause();
  }
}

async function sweep(services: ClubServices): Promise<void> {
  const { clubs, time, log } = services;
  for (const id of await clubs.tracked.dueClubs(time.now())) {
    await updateClub(clubPorts(services), id).catch((error: unknown) =>
      log.error({ err: error, club: id }, 'A club could not be updated'),
    );
    await time.pause();
  }
  await expire(services);
}

/** Returns a function that stops it. */
export function startClubKeeper(services: ClubServices): () => Promise<void> {
  return repeat(Math.min(LONGEST_PAUSE_MS, services.settings.SWEEP_SECONDS * 1000), () =>
    sweep(services).catch((error: unknown) => services.log.error({ err: error }, 'A sweep of clubs failed')),
  );
}
