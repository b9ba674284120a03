import { availableParallelism, cpus, totalmem } from 'node:os';
import { InvalidArgumentError, Option, program } from 'commander';
import { measureBots } from './measures/bots';
import { measureCapacity } from './measures/capacity';
import { compare } from './measures/compare';
import { measureCrowd } from './measures/crowd';
import { measureGames } from './measures/games';
import { measureGrowth } from './measures/growth';
import { measureLive } from './measures/live';
import type { Flags, Measure } from './measures/measure';
import { measurePostgres } from './measures/postgres';
import { measureShow } from './measures/show';
import { measureSlowDisk } from './measures/slow-disk';

/** Each of these runs instead of the default comparison when its flag is given. */
const FURTHER_MEASURES: readonly (readonly [Option, Measure])[] = [
  [
    new Option('--capacity', '5,000 matches in one process, and the pace at which it gives out'),
    measureCapacity,
  ],
  [new Option('--slow-disk', 'play and pings while each flush takes 200 ms'), measureSlowDisk],
  [new Option('--growth', '100,000 stored matches, and a match of 5,000 entries'), measureGrowth],
  [
    new Option('--games', 'a move in each game’s largest set-up, and headless matches a second'),
    measureGames,
  ],
  [new Option('--bots', 'moves between people while 20 hard bots think'), measureBots],
  [new Option('--live', 'how soon news reaches a page, and 100 members watching ten leagues'), measureLive],
  [new Option('--show', 'live aim and reactions for 500 watchers, beside other matches'), measureShow],
  [
    new Option(
      '--crowd',
      'crowds, backlogs and the largest matches, and how long each holds the main thread',
    ),
    measureCrowd,
  ],
  [
    new Option('--postgres <url>', 'a move on this empty database, and with --redis on two nodes'),
    measurePostgres,
  ],
];

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

for (const [option] of FURTHER_MEASURES) program.addOption(option);
const flags = program
  .name('npm run bench --')
  .description('Compares our server with boardgame.io and a bare socket, unless other measures are named.')
  .option('--quick', 'measure for less time')
  .option('--rounds <count>', 'how often to repeat each measure', parseCount, 3)
  .option('--matches <count>', 'in place of the comparison’s 500, or the 5,000 of --capacity', parseCount)
  .option('--redis <url>', 'for --postgres')
  .option('--delta-state', 'have boardgame.io send patches in place of whole states')
  .option('--json', 'end with the main figures as one line of JSON')
  .parse()
  .opts<Flags & { json?: boolean }>();

const named = FURTHER_MEASURES.filter(([option]) => option.attributeName() in flags);
const measures = named.length > 0 ? named.map(([, measure]) => measure) : [compare];

// Call `exit`, whose handlers stop the servers and remove their files. A signal alone would skip them.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

console.log(
  `${cpus()[0]?.model ?? 'Unknown CPU'}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
    `${process.platform}, Node ${process.versions.node}`,
);
const figures = {};
for (const measure of measures) Object.assign(figures, await measure(flags));
if (flags.json) console.log(JSON.stringify(figures));
