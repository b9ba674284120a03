// The baseline: a minimal server that judges each intent and broadcasts its entry, with no storage and no limits.
import { randomBytes } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { entryDice } from '@tabletop-tanks/shared/engine/dice';
import { erase, type AnyState } from '@tabletop-tanks/shared/engine/game';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { judgeIntent } from '@tabletop-tanks/shared/engine/referee';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { layoutsOf, packEntry } from '@tabletop-tanks/shared/protocol/packed';
import { pack, unpack } from 'msgpackr';
import { WebSocketServer, type WebSocket } from 'ws';

/** The path of a socket's address, as JSON. A spectator's seat is null. */
export interface FloorAddress {
  readonly id: string;
  readonly seat: Seat | null;
  readonly options: unknown;
}

export interface FloorMove {
  readonly seq: number;
  readonly intent: unknown;
}

interface Match {
  readonly seed: string;
  readonly sockets: Set<WebSocket>;
  seq: number;
  state: AnyState;
}

const { rules } = erase(tableTank);
const noLoadout = rules.schemas.loadout.parse(null);
const matches = new Map<string, Match>();

function createMatch(request: unknown): Match {
  const seed = randomBytes(32).toString('hex');
  const options = unwrap(configureGame(rules, request, 2));
  return {
    seed,
    seq: 0,
    state: rules.start(options, [noLoadout, noLoadout], entryDice(seed, [], 0)),
    sockets: new Set(),
  };
}

function play(match: Match, seat: Seat, { seq, intent }: FloorMove): void {
  if (seq !== match.seq) throw new Error('A stale move');
  const { events } = unwrap(
    judgeIntent(rules, match.state, seat, intent, entryDice(match.seed, [], seq + 1)),
  );
  match.state = applyEvents(rules, match.state, events);
  const entry = pack(packEntry({ seq: ++match.seq, seat, by: 'person', events }, layoutsOf(rules)));
  for (const socket of match.sockets) socket.send(entry);
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('listening', () => console.log(`localhost:${(server.address() as AddressInfo).port}`));
server.on('connection', (socket, request) => {
  const { id, seat, options } = JSON.parse(decodeURIComponent(request.url?.slice(1) ?? '')) as FloorAddress;
  const match = matches.get(id) ?? createMatch(options);
  matches.set(id, match);
  match.sockets.add(socket);
  socket.on('close', () => match.sockets.delete(socket));
  if (seat !== null) socket.on('message', (data: Buffer) => play(match, seat, unpack(data) as FloorMove));
  socket.send(pack({ seq: match.seq, state: match.state }));
});
