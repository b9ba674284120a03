import { range } from 'es-toolkit';
import { Ours } from '../contenders/ours';
import { checkAll, closeAll, DrivenMatch } from '../support/driven-match';
import { measureLoad, type Load } from '../support/load';
import { judge, medianOf, printRounds } from '../support/report';
import { ENDLESS_TANK_WARS } from '../support/setups';
import type { Figures, Flags } from './measure';

const ENTRIES = 5000;
const PACE = { moves: 200, everyMs: 4 };
/** Measurement noise. A late move that costs up to this multiple of an early one counts as costing the same. */
const SAME_COST = 1.1;

async function measureRound(isLateFirst: boolean) {
  const server = await Ours.start();
  const early = await DrivenMatch.open(server, ENDLESS_TANK_WARS);
  const late = await DrivenMatch.open(server, ENDLESS_TANK_WARS);
  await early.rushTo(ENDLESS_TANK_WARS.loadouts.length);
  await late.rushTo(ENTRIES - PACE.moves);
  const measure = (match: DrivenMatch) => measureLoad(server, [match], PACE);
  const loads = isLateFirst
    ? { late: await measure(late), early: await measure(early) }
    : { early: await measure(early), late: await measure(late) };
  if (late.movesMade !== ENTRIES) throw new Error(`The long match ended after ${late.movesMade} entries`);
  await checkAll([early, late]);
  closeAll([early, late]);
  await server.process.kill();
  return loads;
}

export async function measureLongMatch({ rounds }: Flags): Promise<Figures> {
  const early: Load[] = [];
  const late: Load[] = [];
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
