// Taking in what has become of a club's matches.
import { RULING_REASONS, sideOf, sidesFor, type RulingReason } from '@tabletop-tanks/shared';
import {
  changedRulings,
  legNewsOf,
  withLegNews,
  type ClubEvent,
  type LegNews,
} from '@tabletop-tanks/shared/club';
import { awaitedSeats, countMatch, DamagedMatchError, type MatchRecord } from '@tabletop-tanks/shared/match';
import { uniq } from 'es-toolkit';
import type { ClubServices } from './services';
import type { ClubDraft, ClubMatch } from './store/club';
import { isPlaying, memberOf, ownerOf } from './members';
import { resultOf, withForfeit } from './played';
import { noShowMs, TABLE_WAIT_MS } from './waits';

function replacing(club: ClubDraft, { code }: ClubMatch, ...next: readonly ClubMatch[]): ClubDraft {
  return { ...club, matches: [...club.matches.filter((match) => match.code !== code), ...next] };
}

function told(club: ClubDraft, { code }: ClubMatch, news: LegNews): ClubDraft {
  return { ...club, events: club.events.map((event) => withLegNews(event, code, news, Date.now())) };
}

/** A damaged match is as good as gone. */
function readable({ store }: ClubServices, code: string): Promise<MatchRecord | null> {
  return store.find(code).catch((error: unknown) => {
    if (error instanceof DamagedMatchError) return null;
    throw error;
  });
}

/** Nobody is missed who is in the middle of another of the club's matches. */
async function isExcused({ clubs }: ClubServices, club: ClubDraft, { seats }: MatchRecord): Promise<boolean> {
  const inPlay = (await clubs.followed.live([club.id])).filter(({ summary }) => summary.phase === 'playing');
  return seats.some((seat) => {
    const member = memberOf(club, ownerOf(seat));
    return !seat.ready && member && isPlaying(member, inPlay);
  });
}

/** Of two sides, the one that never made its move loses. A pause is nobody's fault. */
function withTableAbandoned(club: ClubDraft, record: MatchRecord): ClubDraft {
  const sidesOf = (seats: readonly number[]): number[] =>
    uniq(seats.map((seat) => sideOf(sidesFor(record.options), seat)));
  const [sides, absent] = [sidesOf([...record.seats.keys()]), sidesOf(awaitedSeats(record))];
  const winner = sides.find((side) => !absent.includes(side));
  const isDecided = sides.length === 2 && absent.length === 1 && winner !== undefined;
  if (!isDecided) return club;
  const rulings = [...club.rulings, { code: record.code, ruling: winner, reason: 'absent' as const }];
  return withForfeit({ ...club, rulings }, null, record, winner);
}

async function applyMatchResult(
  services: ClubServices,
  club: ClubDraft,
  match: ClubMatch,
): Promise<ClubDraft> {
  const now = services.time.now();
  const record = await readable(services, match.code);
  if (!record) return told(replacing(club, match), match, { kind: 'lost' });
  const { outcome, phase, rematchCode } = record;
  if (match.isCounted) {
    const rematch =
      rematchCode === null
        ? []
        : [{ code: rematchCode, event: null, isCounted: false, dueAt: now + TABLE_WAIT_MS }];
    return replacing(club, match, ...rematch);
  }
  if (outcome) {
    const result = resultOf(club, match.event, record);
    const counted = replacing({ ...club, played: [...club.played, result] }, match, {
      ...match,
      isCounted: true,
      dueAt: now + TABLE_WAIT_MS,
    });
    return told(counted, match, legNewsOf(countMatch(result)));
  }
  if (phase === 'lobby' && (await isExcused(services, club, record)))
    return replacing(club, match, { ...match, dueAt: now + noShowMs(services.settings, null) });
  // A lobby that started a moment ago is not due after all.
  if (phase === 'playing' && !(await services.clubs.followed.dueIn(club.id, now)).includes(match.code))
    return club;
  if (phase === 'playing' && match.event === null) return withTableAbandoned(replacing(club, match), record);
  return told(replacing(club, match), match, {
    kind: 'deserted',
    by: phase === 'lobby' ? awaitedSeats(record) : record.toAct,
  });
}

export async function applyMatchResults(services: ClubServices, club: ClubDraft): Promise<ClubDraft> {
  let current = club;
  for (const code of await services.clubs.followed.dueIn(club.id, services.time.now())) {
    const match = current.matches.find((followed) => followed.code === code);
    if (match) current = await applyMatchResult(services, current, match);
  }
  return current;
}

/** A match that is no longer in its pairing was struck out by an organiser. */
function reasonFor({ pairings }: ClubEvent, code: string): RulingReason {
  const pairing = pairings.find(({ legs }) => legs.some((leg) => leg.code === code));
  if (!pairing) return 'corrected';
  return RULING_REASONS.find((reason) => reason === pairing.ruling?.reason) ?? 'withdrawn';
}

/** Carries into the results what rulings have made of the events' matches since `earlier`. */
export async function withRulings(
  services: ClubServices,
  earlier: readonly ClubEvent[],
  club: ClubDraft,
): Promise<ClubDraft> {
  let current = club;
  for (const event of club.events) {
    const before = earlier.find(({ id }) => id === event.id) ?? event;
    for (const { code, ruling, isForfeit } of changedRulings(before, event)) {
      const record = isForfeit ? await readable(services, code) : null;
      current = {
        ...current,
        rulings: [...current.rulings, { code, ruling, reason: reasonFor(event, code) }],
      };
      current = record
        ? withForfeit(current, event.id, record, ruling)
        : { ...current, overruled: [...current.overruled, { code, ruling }] };
    }
  }
  return current;
}
