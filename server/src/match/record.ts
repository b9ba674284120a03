import type { GameId, Header, MatchSummary, Outcome, Phase, Seat, SeatKind } from '@tabletop-tanks/shared';

export interface SeatRecord {
  readonly kind: SeatKind;
  readonly name: string;
  /** Kept while a bot stands in, so that the owner can take the seat back. */
  readonly tokenHash: string | null;
  readonly nonce: string;
  /** Secret until the match starts. */
  readonly loadout: unknown;
  readonly ready: boolean;
  readonly wantsRematch: boolean;
}

/** The part of a record that a move changes. */
export interface Progress {
  readonly phase: Phase;
  readonly seq: number;
  readonly toAct: readonly Seat[];
  readonly outcome: Outcome | null;
  readonly wakeAt: number | null;
}

/** All that is stored about a match, apart from its entries. */
export interface MatchRecord extends Progress {
  readonly code: string;
  readonly series: string;
  readonly game: GameId;
  readonly isPublic: boolean;
  readonly isOpen: boolean;
  readonly options: unknown;
  readonly seats: readonly SeatRecord[];
  readonly hostTokenHash: string;
  readonly seed: string;
  /** Null in the lobby. */
  readonly header: Header | null;
  readonly rematchCode: string | null;
  readonly createdAt: number;
}

/** Who is behind a socket. */
export interface Visitor {
  readonly tokenHash: string | null;
  readonly isHost: boolean;
}

export function vacantSeat(kind: SeatKind): SeatRecord {
  return {
    kind,
    name: '',
    tokenHash: null,
    nonce: '',
    loadout: null,
    ready: kind !== 'human',
    wantsRematch: false,
  };
}

export function seatsOf({ seats }: MatchRecord, { tokenHash }: Visitor): Seat[] {
  return seats.flatMap((seat, index) => (tokenHash !== null && seat.tokenHash === tokenHash ? [index] : []));
}

export function isBotsOnly(seats: readonly SeatRecord[]): boolean {
  return seats.every(({ kind }) => kind !== 'human');
}

export function summarize({ code, series, game, phase, seq, outcome, seats }: MatchRecord): MatchSummary {
  return { code, series, game, phase, seq, outcome, seats: seats.map(({ kind, name }) => ({ kind, name })) };
}
