import { range } from 'es-toolkit';
import { Ours } from '../contenders/ours';
import { checkAll, closeAll, DrivenMatch, rushAllTo } from '../support/driven-match';
import { measureLoad, type Load } from '../support/load';
import { medianOf, printRounds, rounded } from '../support/report';
import { TABLE_TANK } from '../support/setups';
import type { Figures, Flags } from './measure';

const LABELS = {
  cpuMicros: 'CPU a move on its node, µs',
  medianMs: 'intent to opponent, median ms',
  p99Ms: 'intent to opponent, 99th percentile ms',
};

/** Splits the matches between the nodes, as a load balancer would. Returns each node's measurements. */
async function measureNodes(
  count: number,
  settings: NodeJS.ProcessEnv,
  { matches = 500, quick }: Flags,
): Promise<Load[]> {
  const nodes = await Promise.all(
    range(count).map(async (index) => {
      const server = await Ours.start({
        settings: { ...settings, ...(count > 1 && { NODE_ADDRESS: `/n${index}` }) },
      });
      const played = await DrivenMatch.openMany(server, TABLE_TANK, matches / count);
      await rushAllTo(played, 12);
      return { server, played };
    }),
  );
  const loads = await Promise.all(
    nodes.map(({ server, played }) => measureLoad(server, played, { moves: quick ? 6 : 18, everyMs: 1000 })),
  );
  for (const { server, played } of nodes) {
    await checkAll(played);
    closeAll(played);
    await server.process.kill();
  }
  return loads;
}

export async function measurePostgres(flags: Flags): Promise<Figures> {
  const { postgres: DATABASE_URL, redis: REDIS_URL } = flags;
  const [alone, paired]: [Load[], Load[]] = [[], []];
  for (const round of range(flags.rounds)) {
    console.log(`PostgreSQL, round ${round + 1} of ${flags.rounds}`);
    alone.push(...(await measureNodes(1, { DATABASE_URL }, flags)));
    if (REDIS_URL) paired.push(...(await measureNodes(2, { DATABASE_URL, REDIS_URL }, flags)));
  }
  printRounds('One move a second in each match', LABELS, { 'one node': alone, 'two nodes': paired });
  return {
    cpuMicrosOnPostgres: rounded(medianOf(alone, 'cpuMicros')),
    ...(REDIS_URL && { cpuMicrosOnTwoNodes: rounded(medianOf(paired, 'cpuMicros')) }),
  };
}
