import { once } from 'node:events';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { SHOW } from '@tabletop-tanks/shared/protocol/show';
import { range } from 'es-toolkit';
import pMap from 'p-map';
import { WebSocket } from 'ws';
import type { OurClient } from '../contenders/our-client';
import { Ours } from '../contenders/ours';
import { checkAll, closeAll, DrivenMatch, rushAllTo } from '../support/driven-match';
import { measureLoad, type Load, type Pace } from '../support/load';
import { judge, medianOf, printRounds } from '../support/report';
import { TABLE_TANK } from '../support/setups';
import type { Figures, Flags } from './measure';

const WATCHERS = 500;
const REACTORS = 10;
const OTHER_MATCHES = 50;
const WARM_UP_MOVES = 60;
const ACKNOWLEDGE_JOIN = Buffer.of(10);

const LABELS = {
  coresBusy: 'cores busy',
  medianMs: 'other matches’ intent to opponent, median ms',
  p99Ms: 'other matches’ intent to opponent, 99th percentile ms',
  showsPerSecond: 'show notices a second, to each watcher',
};

/** Opens a socket that decodes nothing, so that the benchmark's own work is not measured as server delay. */
async function watch(server: Ours, code: string, onShow: () => void): Promise<WebSocket> {
  const socket = new WebSocket(await server.reserve(code, { show: true }));
  await once(socket, 'message');
  socket.send(ACKNOWLEDGE_JOIN);
  return socket.on('message', (data: Buffer) => data.includes('show') && onShow());
}

/** Sends aim messages from the player to move and reactions from spectators, until the returned function is called. */
function perform({ players, setup }: DrivenMatch<OurClient>, reactors: readonly OurClient[]): () => void {
  let ticks = 0;
  const timer = setInterval(() => {
    const [seat = 0] = setup.rules.toAct(at(players, 0).state);
    const mover = at(players, seat);
    mover.send('aim', { seq: mover.seq, intents: [setup.choose(mover.state, seat)] });
    at(reactors, ticks++ % reactors.length).send('react', { reaction: 'wow' });
  }, SHOW.tickMs / 2);
  return () => clearInterval(timer);
}

async function measureRound(pace: Pace) {
  const server = await Ours.start();
  const others = await DrivenMatch.openMany(server, TABLE_TANK, OTHER_MATCHES);
  await rushAllTo(others, WARM_UP_MOVES);
  const quiet = await measureLoad(server, others, pace);

  const shown = await DrivenMatch.open(server, TABLE_TANK);
  let shows = 0;
  await shown.addSpectators(REACTORS);
  const watchers = await pMap(range(WATCHERS), () => watch(server, shown.id, () => shows++), {
    concurrency: 16,
  });
  const stop = perform(shown, shown.spectators);
  const [busy] = await Promise.all([measureLoad(server, others, pace), measureLoad(server, [shown], pace)]);
  stop();

  await checkAll([...others, shown]);
  for (const watcher of watchers) watcher.terminate();
  closeAll([...others, shown]);
  await server.process.kill();
  return { quiet, busy: { ...busy, showsPerSecond: (shows / WATCHERS / pace.moves / pace.everyMs) * 1000 } };
}

export async function measureShow({ quick, rounds }: Flags): Promise<Figures> {
  const quiet: Load[] = [];
  const busy: (Load & { showsPerSecond: number })[] = [];
  for (const round of range(rounds)) {
    console.log(`The show, round ${round + 1} of ${rounds}`);
    const loads = await measureRound({ moves: quick ? 8 : 20, everyMs: 1000 });
    quiet.push(loads.quiet);
    busy.push(loads.busy);
  }
  printRounds(`${OTHER_MATCHES} matches`, LABELS, {
    quiet,
    [`beside live aim to ${WATCHERS} watchers`]: busy,
  });
  return judge({
    showCores: [medianOf(busy, 'coresBusy'), 0.25],
    latencyWithShow: [medianOf(busy, 'medianMs') / medianOf(quiet, 'medianMs'), 2],
  });
}
