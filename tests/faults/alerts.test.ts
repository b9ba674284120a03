import { range } from 'es-toolkit';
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

const failuresLoggedBy = (server) =>
  server.output
    .split('\n')
    .filter((line) => line.includes('An alert was not taken'))
    .map((line) => JSON.parse(line));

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

  test('warns when the turn that it tells of is the last that may run out', async () => {
    const { service, server, ada, ben } = await startWithService();
    const phone = await service.subscribe(ada);
    await matchBetween([ada, ben], { clock: { daysPerTurn: 1 } });
    await until(() => phone.kinds().includes('turn'));
    server.sql(`UPDATE matches SET clock = json_set(clock, '$.timeouts[0]', 2);
      UPDATE alerts SET due_at = 0 WHERE kind = 'deadline'`);
    await allSent(server);
    expect(phone.alerts().map(({ isLastChance }) => isLastChance)).toEqual([undefined, true]);
  });

  test('of a turn or its deadline expires with the turn, and any other after a day', async () => {
    const { service, server, ada, ben } = await startWithService();
    const phone = await service.subscribe(ada);
    const { guests } = await matchBetween([ada, ben], { clock: { secondsPerTurn: 600 } });
    server.sql(`UPDATE alerts SET due_at = 0 WHERE kind = 'deadline'`);
    await allSent(server);
    guests[1].send('resign', { seat: 1 });
    await until(() => phone.kinds().includes('end'));
    const keptFor = (kind) => Number(phone.requests()[phone.kinds().indexOf(kind)].headers.ttl);
    for (const kind of ['turn', 'deadline']) {
      expect(keptFor(kind)).toBeLessThanOrEqual(600);
      expect(keptFor(kind)).toBeGreaterThan(300);
    }
    expect(keptFor('end')).toBe(86_400);
  });

  test.each([
    [{ PUBLIC_URL: 'https://tanks.local' }, 'mailto:nobody@example.org'],
    [{ PUBLIC_URL: 'https://tanks.local', PUSH_CONTACT: 'ada@example.net' }, 'mailto:ada@example.net'],
  ])('with %j names %s, in a token that is used again', async (settings, contact) => {
    const { server, guests, phone } = await startTurn(settings);
    await play(guests, 1);
    await allSent(server);
    guests[0].send('resign', { seat: 0 });
    await until(() => phone.requests().length === 2);
    const [first, second] = phone.requests().map(({ headers }) => headers.authorization);
    expect(JSON.parse(Buffer.from(first.split('.')[1], 'base64url')).sub).toBe(contact);
    expect(second).toBe(first);
  });

  test.each([
    [[403, {}, '{"reason":"BadJwtToken"}'], '{"reason":"BadJwtToken"}'],
    [[400, { 'X-WNS-Error-Description': 'Ttl value conflicts' }], 'Ttl value conflicts'],
    ['hang', 'No answer within 1 s'],
  ])('that gets %j is logged with its host and reason', async (answer, reason) => {
    const { service, server, guests } = await startTurn({ ALERT_SECONDS: '1' }, answer);
    await play(guests, 1);
    expect(await until(() => failuresLoggedBy(server)[0])).toMatchObject({ host: service.host, reason });
  });

  test('that Windows throttles is sent when allowed, past the tries that a failure gets', async () => {
    const throttles = range(7).map(() => [406, { 'Retry-After': '0.1' }]);
    const { server, guests, phone } = await startTurn({}, ...throttles);
    await play(guests, 1);
    await allSent(server);
    expect(phone.requests()).toHaveLength(8);
  });

  test('that is throttled for an hour holds back no other device for that long', async () => {
    const throttle = [429, { 'Retry-After': '3600' }];
    const { service, ada, guests, phone } = await startTurn({ ALERT_SECONDS: '1' }, throttle);
    const other = await service.subscribe(ada);
    await play(guests, 1);
    await until(() => phone.requests().length === 1);
    await play(guests, 1);
    await until(() => other.kinds().includes('turn'));
  });

  test.each([
    ['the webhook', 1],
    ['another push service', 100],
  ])('does not wait for %s, which hangs with 1,000 alerts due', async (slowOne, atOnce) => {
    const [slow, quick] = await Promise.all([start(new PushService()), start(new PushService())]);
    const isWebhook = slowOne === 'the webhook';
    const server = await start(
      new TestServer({
        ...PushService.settingsFor(slow, quick),
        ALERT_SECONDS: '600',
        ALERT_WEBHOOK: isWebhook ? `https://${slow.host}/room` : '',
      }),
    );
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    const hangs = range(2000).map(() => 'hang');
    slow.answers.set('/room', hangs);
    const { code, guests } = await matchBetween([ada, ben], { public: true });
    if (!isWebhook) await slow.subscribe(ada, ...hangs);
    const phone = await quick.subscribe(ben);
    const device = isWebhook ? `''` : `(SELECT id FROM devices WHERE player = '${ada.id}')`;
    const rows = range(1000).map((holder) => `('${code}', '${holder}', 'start', ${device}, 0, 0)`);
    server.sql(`INSERT INTO alerts (code, holder, kind, device, due_at, tries) VALUES ${rows.join()}`);
    await until(() => slow.requests.length >= atOnce);
    await play(guests, 1);
    await until(() => phone.kinds().includes('turn'));
    expect(slow.requests).toHaveLength(atOnce);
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
  const startWithWebhook = (format, path = '/room') =>
    startWithService(({ host }) => ({
      ALERT_WEBHOOK: `https://${host}${path}`,
      ALERT_WEBHOOK_FORMAT: format,
    }));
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

  test('keeps to Discord’s pace, and when throttled holds every line for as long as it is told', async () => {
    const { service, server, ada, ben } = await startWithWebhook('discord', '/api/webhooks/1/token');
    service.answers.set('/api/webhooks/1/token', [[429, { 'Retry-After': '1800' }]]);
    service.answers.set('/api/v10/webhooks/1/token', [[429, { 'Retry-After': '2' }]]);
    await beat(ada, ben, { public: true });
    await beat(ben, ada, { public: true });
    await allSent(server);
    const [throttled, ...taken] = service.requests;
    expect(taken.filter(({ body }) => String(body).includes(' won'))).toHaveLength(2);
    expect(taken[0].at - throttled.at).toBeGreaterThanOrEqual(1990);
    expect(taken[1].at - taken[0].at).toBeGreaterThanOrEqual(390);
  });

  test('that refuses is logged without the token in its address', async () => {
    const path = '/hooks/very-secret-token';
    const { service, server, ada, ben } = await startWithWebhook('text', path);
    service.answers.set(path, [[404, {}, `Cannot POST ${path}`]]);
    await beat(ada, ben, { public: true });
    expect(await until(() => failuresLoggedBy(server)[0])).toMatchObject({
      host: service.host,
      status: 404,
      reason: 'Cannot POST /hooks/…',
    });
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
