// The least that a server could do: judge each intent and relay its entry. It stores nothing and guards nothing.
import { randomBytes } from 'node:crypto';
import {
  applyEvents,
  configureGame,
  entryDice,
  judgeIntent,
  layoutsOf,
  packEntry,
  unwrap,
} from '@tabletop-tanks/shared';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank';
import { pack, unpack } from 'msgpackr';
import { WebSocketServer } from 'ws';

const { rules } = tableTank;
const matches = new Map();

function createMatch(request) {
  const seed = randomBytes(32).toString('hex');
  const options = unwrap(configureGame(rules, request, 2));
  return {
    seed,
    seq: 0,
    state: rules.start(options, [null, null], entryDice(seed, [], 0)),
    sockets: new Set(),
  };
}

function play(match, seat, { seq, intent }) {
  if (seq !== match.seq) throw new Error('A stale move');
  const { events } = unwrap(
    judgeIntent(rules, match.state, seat, intent, entryDice(match.seed, [], seq + 1)),
  );
  match.state = applyEvents(rules, match.state, events);
  const entry = pack(packEntry({ seq: ++match.seq, seat, by: 'person', events }, layoutsOf(rules)));
  for (const socket of match.sockets) socket.send(entry);
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('listening', () => console.log(`localhost:${server.address().port}`));
server.on('connection', (socket, { url }) => {
  const { id, seat, options } = JSON.parse(decodeURIComponent(url.slice(1)));
  if (!matches.has(id)) matches.set(id, createMatch(options));
  const match = matches.get(id);
  match.sockets.add(socket);
  socket.on('close', () => match.sockets.delete(socket));
  socket.on('message', (data) => play(match, seat, unpack(data)));
  socket.send(pack({ seq: match.seq, state: match.state }));
});
