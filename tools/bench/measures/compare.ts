import { range } from 'es-toolkit';
import { BoardgameIo } from '../contenders/boardgame-io.js';
import { Floor } from '../contenders/floor.js';
import { Ours } from '../contenders/ours.js';
import { checkAll, closeAll, DrivenMatch, rushAllTo } from '../support/driven-match.js';
import { measureLoad } from '../support/load.js';
import { judge, medianOf, printRounds } from '../support/report.js';
import { TABLE_TANK } from '../support/setups.js';

const CONTENDERS = [
  ['ours', Ours],
  ['boardgame.io', BoardgameIo],
  ['bare ws', Floor],
];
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

/** Adds matches to a server that is warm, so that compiled code is not counted as their memory. */
async function measureMemory(server) {
  const bytesBefore = await server.process.read('heldBytes');
  const matches = await DrivenMatch.openMany(server, TABLE_TANK, MEMORY.matches);
  await rushAllTo(matches, MEMORY.moves);
  const bytes = (await server.process.read('heldBytes')) - bytesBefore;
  await checkAll(matches);
  closeAll(matches);
  return { kilobytes: bytes / MEMORY.matches / 1000 };
}

async function measurePlay(server, matchCount, seconds) {
  const matches = await DrivenMatch.openMany(server, TABLE_TANK, matchCount);
  await rushAllTo(matches, WARM_UP_MOVES);
  // A second at the real pace lets the garbage of the rush be collected off the clock.
  await measureLoad(server, matches, { moves: 1, everyMs: 1000 });
  const load = await measureLoad(server, matches, { moves: seconds, everyMs: 1000 });
  const memory = await measureMemory(server);
  await checkAll(matches);
  closeAll(matches);
  return { ...load, ...memory };
}

async function measureFanOut(server) {
  const match = await DrivenMatch.open(server, TABLE_TANK);
  await match.addSpectators(SPECTATORS);
  await match.rushTo(FAN_OUT.warmUpMoves);
  const { cpuMicros } = await measureLoad(server, [match], FAN_OUT);
  await match.check();
  match.close();
  return { fanOutMicros: cpuMicros };
}

export async function compare({ quick, rounds: roundCount, matches = 500, deltaState }) {
  const rounds = Object.fromEntries(CONTENDERS.map(([name]) => [name, []]));
  for (const round of range(roundCount)) {
    for (const place of range(CONTENDERS.length)) {
      const [name, contender] = CONTENDERS[(round + place) % CONTENDERS.length];
      console.log(`Round ${round + 1} of ${roundCount}: ${name}`);
      const server = await contender.start({ deltaState });
      const play = await measurePlay(server, matches, quick ? 6 : 18);
      // No target compares boardgame.io's fan-out.
      rounds[name].push({ ...play, ...(contender !== BoardgameIo && (await measureFanOut(server))) });
      await server.process.kill();
    }
  }
  printRounds(`${matches} matches at one move a second`, LABELS, rounds);
  const ratio = (key, peer) => medianOf(rounds.ours, key) / medianOf(rounds[peer], key);
  return judge({
    cpuVsBoardgameIo: [ratio('cpuMicros', 'boardgame.io'), 0.5],
    cpuVsFloor: [ratio('cpuMicros', 'bare ws'), 2.5],
    bytesVsBoardgameIo: [ratio('bytes', 'boardgame.io'), 0.1],
    latencyVsBoardgameIo: [ratio('medianMs', 'boardgame.io'), 0.8],
    fanOutVsFloor: [ratio('fanOutMicros', 'bare ws'), 1.25],
    memoryVsBoardgameIo: [ratio('kilobytes', 'boardgame.io'), 0.8],
  });
}
