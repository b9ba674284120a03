// The parts of a match that every visitor may see.
import { hashSeed } from '../../engine/dice';
import type { AnyState } from '../../engine/game';
import type { Seat } from '../../engine/seats';
import { PROTOCOL_VERSION, type Snapshot } from '../../protocol/messages';
import type { MatchSummary, RoomState } from '../../protocol/room-state';
import { countMatch, factsOf } from '../effects/results';
import { isPaused } from '../life/clock';
import type { Rematch } from '../life/rematch';
import { isClosedToSpectators, isListed, type MatchRecord, type Progress, type SeatRecord } from '../record';
import { isDoodleBanned } from '../seats/doodles';
import { isHostsSeat, NOBODY, ownerOf } from '../seats/keys';
import type { Waits } from '../seats/waits';
import type { Attendance } from './attendance';

export function snapshotOf({ game, options, seed, seq }: MatchRecord, state: AnyState | null): Snapshot {
  return { protocol: PROTOCOL_VERSION, game, options, seedHash: hashSeed(seed), seq, state };
}

function isUncounted(record: MatchRecord, seat: SeatRecord): boolean {
  if (!record.outcome || !seat.handover || seat.ruling) return false;
  return countMatch(factsOf(record)).players.some(
    ({ player, result }) => result === null && ownerOf(seat) === player,
  );
}

export function roomStateOf(
  record: MatchRecord,
  attendance: Attendance,
  waits: Waits,
  { votes, formerMembers }: Rematch,
  ordered: readonly Seat[],
): RoomState {
  const { phase, offers, clock } = record;
  return {
    phase,
    seats: record.seats.map((occupant, seat) => ({
      kind: occupant.kind,
      name: occupant.name,
      ready: occupant.ready,
      host: isHostsSeat(record, occupant),
      ordered: ordered.includes(seat),
      wins: occupant.wins,
      wantsRematch: votes.has(seat),
      online: attendance.isOnline(occupant),
      challenge: occupant.isDeclined ? 'declined' : occupant.challenger && !occupant.ready ? 'open' : '',
      reserved: occupant.isReserved === true,
      gone:
        occupant.holder === NOBODY
          ? 'deleted'
          : formerMembers.includes(ownerOf(occupant) ?? '')
            ? 'left-club'
            : '',
      ruled: occupant.ruling?.result ?? '',
      uncounted: isUncounted(record, occupant),
      doodle: occupant.doodle ?? '',
      doodleCleared: isDoodleBanned(record, occupant),
      offersDraw: offers.draw.includes(seat),
      offersPause: offers.pause.includes(seat),
      timeouts: clock?.timeouts[seat] ?? 0,
      ...waits.stateOf(seat),
    })),
    spectators: attendance.countSpectators(record),
    public: isListed(record),
    open: record.isOpen,
    closedToSpectators: isClosedToSpectators(record),
    membersOnly: record.club?.isMembersOnly === true,
    inEvent: record.club?.isEvent === true,
    ruling: record.seats.find(({ ruling }) => ruling)?.ruling?.reason ?? '',
    hints: record.hasHints,
    aids: record.hasAids,
    liveAim: record.hasLiveAim && !isListed(record),
    commentator: record.commentator ?? '',
    resumed: record.position !== null,
    party: record.options.party !== undefined,
    turnSeconds: (clock?.turnMs ?? 0) / 1000,
    paused: isPaused(record),
    seed: phase === 'finished' ? record.seed : '',
    rematchCode: record.rematchCode ?? '',
  };
}

/** False if an entry changed nothing that `roomStateOf` reads from the record. That is so for most entries. */
export function mayChangeRoomState(before: MatchRecord, after: Progress): boolean {
  return (
    before.waits.some(({ seq }) => seq === before.seq) ||
    before.phase !== after.phase ||
    before.offers !== after.offers ||
    before.clock?.pausedAt !== after.clock?.pausedAt ||
    String(before.clock?.timeouts) !== String(after.clock?.timeouts)
  );
}

export function summarize(record: Pick<MatchRecord, keyof MatchSummary>): MatchSummary {
  const { code, series, game, phase, seq, outcome, toAct } = record;
  const seats = record.seats.map(({ kind, name }) => ({ kind, name }));
  return { code, series, game, phase, seq, outcome, toAct, seats };
}
