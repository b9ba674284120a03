import { Client } from 'colyseus.js';
import { until } from './wait';

const open = new Set();
afterEach(() => {
  for (const room of open) room.connection.close();
  open.clear();
});

/** Joins a live room with the stock Colyseus client, and keeps its latest state and all its messages. */
export async function watchRoom(server, name, options = {}) {
  const room = await new Client(server.url, { headers: server.headers }).joinOrCreate(name, options);
  const watched = { room, state: undefined, messages: [], closeCode: undefined };
  open.add(room);
  room.onStateChange((state) => (watched.state = state.toJSON()));
  room.onMessage('*', (type, message) => watched.messages.push({ type, message }));
  room.onLeave((code) => (watched.closeCode = code));
  await until(() => watched.state, `the state of ${name}`);
  return watched;
}

export const watchInbox = (device, server = device.server) =>
  watchRoom(server, 'inbox', { player: device.token });
