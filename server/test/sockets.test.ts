import { MAX_NAME_LENGTH } from '@tabletop-tanks/shared/text/names';
import { range } from 'es-toolkit';
import { Guest, play, startMatch, tokenOf } from './support/guest';
import { FaultyLine } from './support/proxy';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();

test('a dead line is dropped, and one that is only quiet is kept', async () => {
  const { code, ada, players } = await startMatch(server);
  const line = await FaultyLine.to(server);
  await Guest.join(line, code);
  await until(() => ada.roomState.spectators === 1);
  line.silence();
  // The players have been quiet for longer than the spectator by then.
  await until(() => ada.roomState.spectators === 0);
  line.close();
  await play(players, 1);
  expect(players.map(({ closeCode }) => closeCode)).toEqual([undefined, undefined]);
});

test('the largest table reaches players and newcomers whole', async () => {
  const { code } = await server.createMatch({ seats: range(4).map(() => 'human') });
  const names = [...'一二三四'].map((letter) => letter.repeat(MAX_NAME_LENGTH));
  const players = [];
  for (const [seat, name] of names.entries()) {
    players.push(await Guest.join(server, code, { token: tokenOf(seat) }));
    players[seat].send('sit', { seat, name, nonce: 'n' });
  }
  await until(() => players.every(({ state }) => state));
  for (const seat of range(3)) players[seat].send('resign', { seat });
  await until(() => players[3].roomState.seed);
  const { roomState } = await Guest.join(server, code);
  expect(roomState.seats.map(({ name }) => name)).toEqual(names);
  await until(() => players[3].roomState.spectators === 1);
  expect(players[3].roomState).toEqual(roomState);
  expect(server.output).not.toContain('overflow');
});
