import { beat, Device, matchBetween, newPlayers } from '../../server/test/support/device';
import { play } from '../../server/test/support/guest';
import { runCli, TestServer } from '../../server/test/support/server';
import { newSubscription } from '../../server/test/support/subscription';
import { until } from '../../server/test/support/wait';
import { describeWith, freePort, Postgres, Redis } from './support/programs';
import { PushService } from './support/push-service';
import { PostgresServer, useStarter } from './support/servers';

const start = useStarter();

/** After this, no alert is still to come. */
const allSent = (server) =>
  until(async () => (await server.sql('SELECT * FROM alerts')).length === 0, 'the alerts to be sent');

async function startWithService(settingsFor = () => ({})) {
  const service = await start(new PushService());
  const server = await start(new TestServer({ ...service.settings, ...settingsFor(service) }));
  const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
  return { service, server, ada, ben };
}

/** Ada is to move, and Ben has subscribed. */
async function startTurn(settings = {}, ...answers) {
  const world = await startWithService(() => settings);
  const match = await matchBetween([world.ada, world.ben]);
  return { ...world, ...match, phone: await world.service.subscribe(world.ben, ...answers) };
}

describeWith(['openssl'], 'a push', () => {
  test('tells of a turn once, on each device, in a way that only the device can read', async () => {
    const { service, server, ben, code, guests, phone } = await startTurn();
    const laptop = await service.subscribe(await ben.pairAnother());
    await play(guests, 1);
    await allSent(server);
    const alert = {
      kind: 'turn',
      code,
      game: 'table-tank',
      title: 'Table Tank',
      names: ['Ada'],
      result: null,
    };
    expect([phone.alerts(), laptop.alerts()]).toEqual([[alert], [alert]]);
    const [{ headers, body }] = phone.requests();
    expect(headers.authorization).toContain(`k=${(await ben.get('/me/push')).publicKey}`);
    expect(JSON.stringify(headers) + body).not.toContain(code);
  });

  test('tells of a challenge, a start, a nudge and an end', async () => {
    const { service, server, ada, ben } = await startWithService();
    await beat(ada, ben);
    const phone = await service.subscribe(ben);
    const after = async (step) => {
      await step();
      await allSent(server);
      return phone.kinds().at(-1);
    };
    let code;
    expect(await after(async () => (code = await ada.challenge(ben)))).toBe('challenge');
    const guests = [await ada.join(code), await ben.join(code)];
    for (const guest of guests) guest.send('ready', { seat: guest.seats[0], nonce: 'n' });
    expect(await after(() => until(() => guests[0].state))).toBe('start');
    expect(await after(() => play(guests, 1))).toBe('turn');
    guests[0].send('nudge', { seat: 1 });
    expect(await after(() => until(() => guests[0].roomState.seats[1].nudge))).toBe('nudge');
    guests[0].send('resign', { seat: 0 });
    expect(await after(() => until(() => guests[0].outcome))).toBe('end');
    expect([phone.alerts().length, phone.alerts().at(-1).result]).toEqual([5, 'won']);
  });

  test('for a deadline comes with a quarter of the turn left, unless the move is made', async () => {
    const { service, server, ada, ben } = await startWithService();
    const phone = await service.subscribe(ada);
    const { code, guests } = await matchBetween([ada, ben], { clock: { daysPerTurn: 1 } });
    const planned = () => server.sql(`SELECT due_at FROM alerts WHERE kind = 'deadline'`);
    const [{ deadline }] = server.sql('SELECT wake_at AS deadline FROM matches');
    expect(planned()).toEqual([{ due_at: deadline - 6 * 3_600_000 }]);
    await play(guests, 1);
    expect(planned()).toEqual([]);
    await play(guests, 1);
    server.sql('UPDATE alerts SET due_at = 0');
    await allSent(server);
    expect(phone.alerts().filter(({ kind }) => kind === 'deadline')).toMatchObject([{ code }]);
  });

  test('does not come while the player looks at that match on any device', async () => {
    const { server, ben, code, guests, phone } = await startTurn();
    const laptop = await (await ben.pairAnother()).join(code);
    const look = (isLooking) => {
      laptop.send('look', { seq: laptop.seq, line: 0, isLooking });
      return laptop.settle();
    };
    await look(true);
    await play([...guests, laptop], 2);
    await allSent(server);
    expect(phone.kinds()).toEqual([]);
    await look(false);
    await play(guests, 1);
    await until(() => phone.kinds().includes('turn'));
  });

  test('comes after all if the page that was looking at the start turns out to be dead', async () => {
    const { service, ada, ben } = await startWithService();
    const phone = await service.subscribe(ada);
    const code = await ada.create();
    const host = await ada.sit(code);
    host.send('look', { seq: 0, line: 0, isLooking: true });
    await host.settle();
    await ben.sit(code);
    await until(() => host.state, 'the start');
    host.drop();
    await until(() => phone.kinds().includes('turn'));
  });

  test('comes once when the server is killed between the commit and the sending', async () => {
    const { server, guests, phone } = await startTurn({ SWEEP_SECONDS: '3600' });
    await play(guests, 1);
    await server.kill();
    expect(phone.kinds()).toEqual([]);
    await server.start();
    await allSent(server);
    expect(phone.kinds()).toEqual(['turn']);
  });

  test('keeps its keys and subscriptions through a backup', async () => {
    const { service, server, ben, code, phone } = await startTurn();
    const restored = new TestServer(service.settings);
    const file = `${server.dataDir}/backup`;
    expect(runCli(['backup', file], { DATA_DIR: server.dataDir }).status).toBe(0);
    expect(runCli(['restore', file], { DATA_DIR: restored.dataDir }).status).toBe(0);
    await start(restored);
    const there = new Device(restored, ben.id, ben.token);
    expect(await there.get('/me/push')).toEqual(await ben.get('/me/push'));
    (await there.join(code)).send('resign', { seat: 1 });
    await until(() => phone.kinds().includes('end'));
  });

  test.each([404, 410])('that gets %i ends the subscription', async (status) => {
    const { server, ben, guests, phone } = await startTurn({}, [status]);
    await play(guests, 1);
    await allSent(server);
    expect([phone.kinds(), (await ben.get('/me/push')).endpoint]).toEqual([['turn'], null]);
  });

  test('that gets 429 is sent again, no sooner than the service asks', async () => {
    const { server, guests, phone } = await startTurn({ ALERT_SECONDS: '0.5' }, [
      429,
      { 'Retry-After': '2' },
    ]);
    await play(guests, 1);
    await allSent(server);
    const [first, ...later] = phone.requests();
    expect(later.at(-1).at - first.at).toBeGreaterThanOrEqual(1990);
  });

  test('follows no redirect', async () => {
    const { service, server, guests, phone } = await startTurn({}, [307, { Location: '/elsewhere' }]);
    await play(guests, 1);
    await allSent(server);
    expect([phone.kinds(), service.requestsTo('/elsewhere')]).toEqual([['turn'], []]);
  });

  test('that hangs holds up no move, and no other alert', async () => {
    const { service, ada, guests, phone } = await startTurn({ ALERT_SECONDS: '600' }, 'hang');
    const other = await service.subscribe(ada);
    await play(guests, 1);
    await until(() => phone.requests().length === 1);
    await play(guests, 1);
    await until(() => other.kinds().includes('turn'));
  });

  test('that hangs is given up, and sent again', async () => {
    const { server, guests, phone } = await startTurn({ ALERT_SECONDS: '1' }, 'hang');
    await play(guests, 1);
    await allSent(server);
    expect(phone.requests().length).toBeGreaterThan(1);
  });

  test('is not set up for an unlisted host, or with keys that cannot work', async () => {
    const { service, ada } = await startWithService(() => ({ PUSH_HOSTS: '' }));
    const { json } = newSubscription(`https://${service.host}/ada`);
    expect(await ada.refused('PUT', '/me/push', json)).toEqual([400, 'unknown-push-service']);
    const offCurve = { ...json, keys: { ...json.keys, p256dh: 'B'.repeat(87) } };
    expect(await ada.refused('PUT', '/me/push', offCurve)).toEqual([400, 'malformed']);
  });
});

describeWith(['openssl'], 'the webhook', () => {
  const startWithWebhook = (format) =>
    startWithService(({ host }) => ({ ALERT_WEBHOOK: `https://${host}/room`, ALERT_WEBHOOK_FORMAT: format }));
  const linesAt = (service) => service.requestsTo('/room').map(({ body }) => String(body));

  test('hears of a private match only once all its players have asked', async () => {
    const { service, server, ada, ben } = await startWithWebhook('text');
    await ada.call('PATCH', '/me', { announces: true });
    const { code, guests } = await matchBetween([ada, ben]);
    await allSent(server);
    expect(linesAt(service)).toEqual([]);
    await ben.call('PATCH', '/me', { announces: true });
    await play(guests, 1);
    await allSent(server);
    expect(linesAt(service).map((line) => line.replace(/[\u2068\u2069]/g, ''))).toEqual([
      `Table Tank, with Ada and Ben: it is the turn of Ben. Code ${code}`,
    ]);
  });

  test.each([
    ['slack', { text: expect.stringContaining('`&lt;!here&gt; @everyone ′` won') }],
    [
      'discord',
      { content: expect.stringContaining('`<!here> @everyone ′` won'), allowed_mentions: { parse: [] } },
    ],
  ])('hears of a public match, and for %s a name stays text', async (format, message) => {
    const { service, server, ben } = await startWithWebhook(format);
    await beat(await Device.ofNewPlayer(server, '<!here> @everyone `'), ben, { public: true });
    await allSent(server);
    expect(linesAt(service).map((line) => JSON.parse(line))).toContainEqual(message);
  });
});

describeWith(['openssl', 'initdb', 'postgres', 'redis-server'], 'with two nodes', () => {
  test('each turn gives one alert, and none while the player looks', async () => {
    const [service, postgres, redis] = await Promise.all(
      [new PushService(), new Postgres(), new Redis()].map(start),
    );
    const url = await postgres.newDatabase();
    const startNode = async () =>
      start(
        new PostgresServer(postgres, url, {
          ...service.settings,
          PORT: String(await freePort()),
          REDIS_URL: redis.url,
        }),
      );
    const nodes = await Promise.all([startNode(), startNode()]);
    const players = await Promise.all(
      ['Ada', 'Ben'].map((name, node) => Device.ofNewPlayer(nodes[node], name)),
    );
    const { guests } = await matchBetween(players);
    const phone = await service.subscribe(players[1]);
    const playRound = async () => {
      for (let move = 0; move < 2; move++) {
        await play(guests, 1);
        await allSent(nodes[0]);
      }
    };
    for (let round = 0; round < 3; round++) await playRound();
    guests[1].send('look', { seq: guests[1].seq, line: 0, isLooking: true });
    await guests[1].settle();
    await playRound();
    expect(phone.kinds()).toEqual(['turn', 'turn', 'turn']);
  });
});
