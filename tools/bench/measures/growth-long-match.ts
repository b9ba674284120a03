import { livingTanks, moveFault } from '@tabletop-tanks/shared/games/tank-wars';
import { range } from 'es-toolkit';
import { Ours } from '../contenders/ours.js';
import { checkAll, closeAll, DrivenMatch } from '../support/driven-match.js';
import { measureLoad } from '../support/load.js';
import { judge, medianOf, printRounds } from '../support/report.js';
import { LARGEST_TANK_WARS } from '../support/setups.js';

const ENTRIES = 5000;
const PACE = { moves: 200, everyMs: 4 };
/** Rounds differ by about this much, so a late move within it counts as costing the same. */
const SAME_COST = 1.1;

/** Every tank rocks back and forth and nobody fires, so only the log grows. */
function rock(state, seat) {
  if (state.phase === 'placing') return LARGEST_TANK_WARS.choose(state, seat);
  const tank = livingTanks(state, seat).find((candidate) => !moveFault(state, candidate));
  return tank === undefined
    ? { type: 'end-turn' }
    : { type: 'move', tank, path: [{ steer: 'straight', length: 0.004, reverse: state.round % 2 === 0 }] };
}

const SETUP = { ...LARGEST_TANK_WARS, choose: rock };

async function measureRound(isLateFirst) {
  const server = await Ours.start();
  const [early, late] = await DrivenMatch.openMany(server, SETUP, 2);
  await early.rushTo(SETUP.loadouts.length);
  await late.rushTo(ENTRIES - PACE.moves);
  const loads = new Map();
  for (const match of isLateFirst ? [late, early] : [early, late])
    loads.set(match, await measureLoad(server, [match], PACE));
  if (late.movesMade !== ENTRIES) throw new Error(`The long match ended after ${late.movesMade} entries`);
  await checkAll([early, late]);
  closeAll([early, late]);
  await server.process.kill();
  return { early: loads.get(early), late: loads.get(late) };
}

export async function measureLongMatch({ rounds }) {
  const [early, late] = [[], []];
  for (const round of range(rounds)) {
    console.log(`A long match, round ${round + 1} of ${rounds}`);
    const loads = await measureRound(round % 2 === 1);
    early.push(loads.early);
    late.push(loads.late);
  }
  printRounds(
    `${PACE.moves} moves of a match of ${ENTRIES} entries`,
    { cpuMicros: 'CPU a move, µs', medianMs: 'intent to opponent, median ms' },
    { early, late },
  );
  return judge({ lateMoveVsEarly: [medianOf(late, 'cpuMicros') / medianOf(early, 'cpuMicros'), SAME_COST] });
}
