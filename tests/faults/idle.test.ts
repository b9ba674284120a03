import { readFileSync } from 'node:fs';
import { startMatch } from '../../server/test/support/guest';
import { linuxTest } from '../../server/test/support/platform';
import { TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { useStarter } from './support/servers';

const start = useStarter();

const bytesWritten = ({ process }) =>
  Number(/^write_bytes: (\d+)/m.exec(readFileSync(`/proc/${process.pid}/io`, 'utf8'))[1]);
const storedTime = (server) => server.sql('SELECT service_time FROM heartbeat')[0].service_time;

linuxTest('a server writes nothing while no deadline is near, and a clock of days runs on', async () => {
  const server = await start(new TestServer({}));
  const { ada } = await startMatch(server, { clock: { daysPerTurn: 3 } });
  const leftMs = async () => {
    ada.send('sync');
    await ada.settle();
    return ada.leftMs;
  };
  const [firstLeft, written, stored] = [await leftMs(), bytesWritten(server), storedTime(server)];
  // Longer than time would pass with no heartbeat.
  await until(async () => firstLeft - (await leftMs()) > 4500, 'the clock to run');
  expect([bytesWritten(server), storedTime(server)]).toEqual([written, stored]);

  await startMatch(server, { clock: { secondsPerTurn: 120 } });
  await until(() => storedTime(server) > stored + 4500, 'the heartbeat to be stored');
});
