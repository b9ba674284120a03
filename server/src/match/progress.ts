import { at, entryDice, hashSeed, REPLAY_VERSION, seededDice, type Header } from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { newSeed } from '../secrets';
import type { MatchRecord, Progress } from './record';

/** What the store must know about a position to list the match and wake it, without loading it. */
export function progressOf({ game, seats }: MatchRecord, state: unknown, seq: number): Progress {
  const { rules } = games[game];
  const outcome = rules.outcome(state);
  const toAct = rules.toAct(state);
  const isBotToAct = toAct.some((seat) => at(seats, seat).kind !== 'human');
  return {
    phase: outcome ? 'finished' : 'playing',
    seq,
    toAct,
    outcome,
    wakeAt: isBotToAct ? Date.now() : null,
  };
}

/** Freezes the nonces, reveals the loadouts and rolls the first position, once every seat is ready. */
export function startIfReady(record: MatchRecord): MatchRecord {
  const { game, options, seats, seed } = record;
  if (record.phase !== 'lobby' || !seats.every((seat) => seat.ready)) return record;
  const { rules, bots } = games[game];
  const loadouts = seats.map(({ kind, loadout }) =>
    kind === 'human' ? loadout : bots[kind].chooseLoadout(options, seededDice(newSeed())),
  );
  const nonces = seats.map(({ nonce }) => nonce);
  const header: Header = {
    version: REPLAY_VERSION,
    game,
    rulesVersion: rules.rulesVersion,
    options,
    loadouts,
    names: seats.map(({ kind, name }) => (kind === 'human' ? name : `Bot (${kind})`)),
    seedHash: hashSeed(seed),
    nonces,
    state: rules.start(options, loadouts, entryDice(seed, nonces, 0)),
    startedAt: Date.now(),
  };
  return { ...record, header, ...progressOf(record, header.state, 0) };
}
