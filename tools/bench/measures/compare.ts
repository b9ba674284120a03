import { at } from '@tabletop-tanks/shared/basics/lists';
import { range } from 'es-toolkit';
import { BoardgameIo } from '../contenders/boardgame-io';
import { Floor } from '../contenders/floor';
import { Ours } from '../contenders/ours';
import type { Contender } from '../support/contender';
import { checkAll, closeAll, DrivenMatch, rushAllTo } from '../support/driven-match';
import { measureLoad, type Load } from '../support/load';
import { judge, medianOf, printRounds } from '../support/report';
import { scratchFolder } from '../support/scratch';
import { TABLE_TANK } from '../support/setups';
import type { Figures, Flags } from './measure';

interface Round extends Load {
  readonly kilobytes: number;
  readonly fanOutMicros?: number;
}

const CONTENDERS = [
  { name: 'ours', start: () => Ours.start() },
  { name: 'boardgame.io', start: (flags: Flags) => BoardgameIo.start(flags) },
  { name: 'boardgame.io, stored', start: (flags: Flags) => BoardgameIo.start(flags, scratchFolder()) },
  { name: 'bare ws', start: () => Floor.start() },
] as const;
type Name = (typeof CONTENDERS)[number]['name'];

const WARM_UP_MOVES = 24;
const MEMORY = { matches: 100, moves: 60 };
const SPECTATORS = 500;
const FAN_OUT = { warmUpMoves: 20, moves: 80, everyMs: 25 };

const LABELS = {
  cpuMicros: 'CPU a move, µs',
  bytes: 'bytes a move to each client',
  medianMs: 'intent to opponent, median ms',
  p99Ms: 'intent to opponent, 99th percentile ms',
  fanOutMicros: `CPU a move with ${SPECTATORS} spectators, µs`,
  kilobytes: 'heap and buffers a match, KB',
};

/** Measures memory per match on a warmed-up server, so that compiled code is not counted. */
async function measureMemory(server: Contender) {
  const bytesBefore = await server.process.read('heldBytes');
  const matches = await DrivenMatch.openMany(server, TABLE_TANK, MEMORY.matches);
  await rushAllTo(matches, MEMORY.moves);
  const bytes = (await server.process.read('heldBytes')) - bytesBefore;
  await checkAll(matches);
  closeAll(matches);
  return { kilobytes: bytes / MEMORY.matches / 1000 };
}

async function measurePlay(server: Contender, matchCount: number, seconds: number): Promise<Round> {
  const matches = await DrivenMatch.openMany(server, TABLE_TANK, matchCount);
  await rushAllTo(matches, WARM_UP_MOVES);
  // Play one unmeasured second first, so that garbage from the warm-up is collected before measuring.
  await measureLoad(server, matches, { moves: 1, everyMs: 1000 });
  const load = await measureLoad(server, matches, { moves: seconds, everyMs: 1000 });
  const memory = await measureMemory(server);
  await checkAll(matches);
  closeAll(matches);
  return { ...load, ...memory };
}

async function measureFanOut(server: Contender) {
  const match = await DrivenMatch.open(server, TABLE_TANK);
  await match.addSpectators(SPECTATORS);
  await match.rushTo(FAN_OUT.warmUpMoves);
  const { cpuMicros } = await measureLoad(server, [match], FAN_OUT);
  await match.check();
  match.close();
  return { fanOutMicros: cpuMicros };
}

export async function compare(flags: Flags): Promise<Figures> {
  const { quick, rounds: roundCount, matches = 500 } = flags;
  const rounds: Record<Name, Round[]> = {
    ours: [],
    'boardgame.io': [],
    'boardgame.io, stored': [],
    'bare ws': [],
  };
  for (const round of range(roundCount)) {
    for (const offset of range(CONTENDERS.length)) {
      const { name, start } = at(CONTENDERS, (round + offset) % CONTENDERS.length);
      console.log(`Round ${round + 1} of ${roundCount}: ${name}`);
      const server = await start(flags);
      const play = await measurePlay(server, matches, quick ? 6 : 18);
      // Skip boardgame.io's fan-out, since no target uses it.
      rounds[name].push({ ...play, ...(!name.startsWith('boardgame.io') && (await measureFanOut(server))) });
      await server.process.kill();
    }
  }
  printRounds(`${matches} matches at one move a second`, LABELS, rounds);
  const ratio = (key: keyof Round, peer: Name) => medianOf(rounds.ours, key) / medianOf(rounds[peer], key);
  // CPU and latency have no target against servers that store nothing, since ours writes every move to disk.
  return judge({
    cpuVsBoardgameIo: [ratio('cpuMicros', 'boardgame.io')],
    cpuVsBoardgameIoStored: [ratio('cpuMicros', 'boardgame.io, stored'), 0.33],
    cpuVsFloor: [ratio('cpuMicros', 'bare ws')],
    bytesVsBoardgameIo: [ratio('bytes', 'boardgame.io'), 0.1],
    latencyVsBoardgameIo: [ratio('medianMs', 'boardgame.io')],
    p99VsBoardgameIo: [ratio('p99Ms', 'boardgame.io')],
    fanOutVsFloor: [ratio('fanOutMicros', 'bare ws'), 1.25],
    memoryVsBoardgameIo: [ratio('kilobytes', 'boardgame.io'), 0.8],
  });
}
