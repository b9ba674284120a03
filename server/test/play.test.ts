import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { entryDice, hashSeed } from '@tabletop-tanks/shared/engine/dice';
import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { GAMES } from '../../shared/test/games';
import { Guest, play, startMatch, tokenOf, whoseTurn } from './support/guest';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();

describe.each(GAMES)('$game', ({ game, rules, loadout }) => {
  const start = (request) => startMatch(server, { game, ...request }, loadout);

  test('a match is played to its end, and its log is what the published seed rolls', async () => {
    const { code, ada, players } = await start();
    await play(players);
    await until(() => ada.roomState.phase === 'finished');
    const { header, entries, seed } = await server.get(`/api/matches/${code}/replay`);

    expect([hashSeed(seed), ada.roomState.seed, header.nonces]).toEqual([
      ada.snapshot.seedHash,
      seed,
      ['Ada', 'Ben'],
    ]);
    expect(header.state).toEqual(
      rules.start(header.options, header.loadouts, entryDice(seed, header.nonces, 0)),
    );
    let { state } = header;
    for (const entry of entries) {
      expect(entry.events).toEqual(
        unwrap(rules.decide(state, entry.seat, entry.intent, entryDice(seed, header.nonces, entry.seq))),
      );
      state = foldEntries(rules, state, [entry]);
    }
    expect(state).toEqual(ada.state);
    expect(await server.get(`/api/matches/${code}`)).toMatchObject({
      phase: 'finished',
      seq: entries.length,
      outcome: ada.outcome,
    });
  });

  test('a spectator added after every move has the state of the server', async () => {
    const { code, ada, players } = await start();
    const spectators = [];
    while (!ada.outcome && ada.seq < 25) {
      await play(players, 1);
      spectators.push(await Guest.join(server, code));
    }
    await until(
      () => spectators.every(({ seq }) => seq === ada.seq) && ada.roomState.spectators === spectators.length,
    );
    const { header, entries } = await server.get(`/api/matches/${code}/replay`);
    for (const { state } of spectators) expect(state).toEqual(foldEntries(rules, header.state, entries));
  });

  test('nothing sent, exported or logged in mid-match holds the seed or a token', async () => {
    const { code, hostToken, ben, players } = await start({ public: true });
    const spectator = await Guest.join(server, code);
    await play(players, 4);
    const [row] = server.sql(`SELECT * FROM matches WHERE code = '${code}'`);
    const pages = await Promise.all(
      ['/api/matches', `/api/matches/${code}`, `/api/matches/${code}/replay`].map((path) => server.get(path)),
    );
    const seen = JSON.stringify([ben.received, spectator.received, pages, server.output]);
    const tokens = [hostToken, tokenOf('Ada'), tokenOf('Ben')];
    expect(seen).toContain(hashSeed(row.seed));
    for (const secret of [row.seed, ...tokens, row.host_token_hash, JSON.parse(row.seats)[0].holder])
      expect(seen).not.toContain(secret);
    for (const token of tokens) expect(JSON.stringify(row)).not.toContain(token);
  });

  test('an intent that is malformed, stale, out of turn or from a spectator is refused, and changes nothing', async () => {
    const { code, players } = await start();
    await play(players, 1);
    const mover = await whoseTurn(players);
    const other = players.find((player) => player !== mover);
    const spectator = await Guest.join(server, code);
    const intent = mover.chooseIntent();
    const refusals = [
      await mover.refused('act', 'fire'),
      await mover.refused('act', { seq: 1, intent: { type: 'resign' } }),
      await mover.refused('act', { seq: 0, intent }),
      await other.refused('act', { seq: 1, intent }),
      await spectator.refused('act', { seq: 1, intent }),
      await spectator.refused('resign', { seat: 0 }),
    ];
    expect(refusals.map(({ code }) => code)).toEqual([
      'malformed',
      'malformed',
      'stale',
      'not-your-turn',
      'not-seated',
      'not-your-seat',
    ]);
    expect(refusals[3].message).toBe('It is not your turn.');
    expect((await server.get(`/api/matches/${code}`)).seq).toBe(1);
  });

  test('a person plays a bot to the end, and its moves are marked as a bot’s', async () => {
    const { code } = await server.createMatch({ game, seats: ['human', 'normal'] });
    await play([await Guest.sit(server, code, 'Ada', { loadout })]);
    const { entries } = await server.get(`/api/matches/${code}/replay`);
    expect(new Set(entries.map(({ seat, by }) => `${seat} ${by}`))).toEqual(new Set(['0 person', '1 bot']));
  });

  test('a killed server comes back with every move that anyone saw', async () => {
    const { code, ada, players } = await start();
    await play(players, 5);
    await server.kill();
    await server.start();
    const again = await Promise.all(
      ['Ada', 'Ben'].map((name) => Guest.join(server, code, { token: tokenOf(name) })),
    );
    expect(again[0]).toMatchObject({ seats: [0], seq: 5, state: ada.state });
    await play(again, 1);
    expect(again[1].seq).toBe(6);
  });
});

test('an illegal route is refused in words', async () => {
  const mover = await whoseTurn((await startMatch(server)).players);
  expect((await mover.refused('act', { seq: 0, intent: { type: 'drive', route: [] } })).message).toMatch(
    /^Drive exactly \d steps?, not 0\.$/,
  );
});

test('the same intent sent twice acts once', async () => {
  const { code, players } = await startMatch(server);
  const mover = await whoseTurn(players);
  const request = { seq: 0, intent: mover.chooseIntent() };
  mover.send('act', request);
  expect((await mover.refused('act', request)).code).toBe('stale');
  expect((await server.get(`/api/matches/${code}/replay`)).entries).toHaveLength(1);
});

test('a move that cannot be stored is seen by nobody, and can be made again', async () => {
  const { players } = await startMatch(server);
  const mover = await whoseTurn(players);
  server.sql("CREATE TRIGGER disk_full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'disk full'); END");
  const refusal = await mover.refused('act', { seq: 0, intent: mover.chooseIntent() });
  server.sql('DROP TRIGGER disk_full');
  expect([refusal.code, ...players.map(({ seq }) => seq)]).toEqual(['not-saved', 0, 0]);
  await play(players, 1);
  expect(players.map(({ seq }) => seq)).toEqual([1, 1]);
});

test('a room whose match was loaded elsewhere writes nothing, and sends its clients to join again', async () => {
  const { code, players } = await startMatch(server);
  const mover = await whoseTurn(players);
  server.sql(`UPDATE matches SET epoch = epoch + 1 WHERE code = '${code}'`);
  mover.send('act', { seq: 0, intent: mover.chooseIntent() });
  await until(() => players.every(({ closeCode }) => closeCode === 1012));
  expect((await Guest.join(server, code)).seq).toBe(0);
});
