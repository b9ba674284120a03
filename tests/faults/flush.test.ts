import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Guest, play, startMatch, whoseTurn } from '../../server/test/support/guest';
import { linuxTest } from '../../server/test/support/platform';
import { TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWith } from './support/programs';
import { useStarter } from './support/servers';
import { buildSlowFlush } from './support/slow-flush';

const start = useStarter();

describeWith(['cc'], 'while the disk has not finished a flush', () => {
  linuxTest('nobody hears of the move or the chat line, and nobody else waits', async () => {
    const server = new TestServer({});
    const gate = join(server.dataDir, 'gate');
    Object.assign(server.settings, { LD_PRELOAD: buildSlowFlush(server.dataDir), FLUSH_GATE: gate });
    await start(server);
    const [match, other] = [await startMatch(server), await startMatch(server)];
    await play(match.players, 2);
    const everyone = [...match.players, await Guest.join(server, match.code)];
    const mover = await whoseTurn(match.players);

    writeFileSync(gate, '');
    mover.send('act', { seq: 2, intent: mover.chooseIntent() });
    await until(() => statSync(gate).size > 0, 'the flush to begin');
    other.ada.send('say', { text: 'hello' });
    await Promise.all([...everyone, ...other.players].map((guest) => guest.settle()));
    expect({
      seen: everyone.map(({ seq }) => seq),
      replay: (await server.get(`/api/matches/${match.code}/replay`)).entries.length,
      heard: other.ben.chat,
      health: (await server.request('/healthz')).status,
    }).toEqual({ seen: [2, 2, 2], replay: 2, heard: [], health: 200 });

    rmSync(gate);
    await until(() => everyone.every(({ seq }) => seq === 3) && other.ben.chat.length === 1);
  });
});
