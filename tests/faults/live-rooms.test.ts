import { Club } from '../../server/test/support/club';
import { beat, Device, newPlayers } from '../../server/test/support/device';
import { watchInbox, watchRoom } from '../../server/test/support/live-room';
import { until } from '../../server/test/support/wait';
import { describeWith, freePort, Postgres, Redis } from './support/programs';
import { PostgresServer, useStarter } from './support/servers';

const start = useStarter();
const isChallenged = ({ state }) => state.matches.some(({ challenger }) => challenger);

describeWith(['initdb', 'postgres', 'redis-server'], 'live rooms on two nodes', () => {
  const postgres = new Postgres();
  beforeAll(() => postgres.start());
  afterAll(() => postgres.stop());

  async function startNodes(SWEEP_SECONDS) {
    const [redis, url] = [await start(new Redis()), await postgres.newDatabase()];
    const startNode = async () =>
      start(
        new PostgresServer(postgres, url, {
          PORT: String(await freePort()),
          REDIS_URL: redis.url,
          SWEEP_SECONDS,
        }),
      );
    const [near, far] = await Promise.all([startNode(), startNode()]);
    return { redis, near, far };
  }

  test('with no sweep, a challenge, a call, a public match and a sign-out reach the other node', async () => {
    const { near, far } = await startNodes('3600');
    const club = await Club.of(near, 'Ada', 'Ben', 'Cy', 'Di');
    const [ada, ben] = club.members;
    await beat(ada, ben);
    const phone = await ben.pairAnother();
    const [inbox, list] = [await watchInbox(phone, far), await watchRoom(far, 'public')];
    const seated = await new Device(far, ben.id, phone.token).join(
      await ada.create({ public: true, open: true }),
    );
    await until(() => list.state.matches.length === 1);
    await ada.challenge(ben);
    await until(() => isChallenged(inbox));
    await club.start('knockout');
    await until(() => inbox.state.clubs[0].matches.some(({ part }) => part === 'called'));
    await phone.signOut();
    await until(() => inbox.closeCode === 1012 && seated.closeCode === 1012);
  });

  test('news that dies with Redis and with its node arrives by the sweep', async () => {
    const { redis, near, far } = await startNodes('0.5');
    const [ada, ben] = await newPlayers(near, 'Ada', 'Ben');
    await beat(ada, ben);
    const [inbox, list] = [await watchInbox(ben, far), await watchRoom(far, 'public')];
    await redis.stop();
    await ada.challenge(ben);
    await ada.create({ public: true, open: true });
    await near.kill();
    await until(() => isChallenged(inbox) && list.state.matches.length === 1);
  });
});
