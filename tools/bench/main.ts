import { availableParallelism, cpus, totalmem } from 'node:os';
import { InvalidArgumentError, program } from 'commander';
import { measureBots } from './measures/bots.js';
import { measureCapacity } from './measures/capacity.js';
import { compare } from './measures/compare.js';
import { measureGames } from './measures/games.js';
import { measureGrowth } from './measures/growth.js';

const FURTHER_MEASURES = {
  capacity: measureCapacity,
  growth: measureGrowth,
  games: measureGames,
  bots: measureBots,
};

function parseCount(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

const flags = program
  .name('npm run bench --')
  .description('Compares our server with boardgame.io and a bare socket, unless other measures are named.')
  .option('--capacity', '5,000 matches in one process, and the pace at which it gives out')
  .option('--growth', '100,000 stored matches, and a match of 5,000 entries')
  .option('--games', 'a move in each game’s largest set-up, and headless matches a second')
  .option('--bots', 'moves between people while 20 hard bots think')
  .option('--quick', 'measure for less time')
  .option('--rounds <count>', 'how often to repeat each measure', parseCount, 3)
  .option('--matches <count>', 'in place of the comparison’s 500, or the 5,000 of --capacity', parseCount)
  .option('--delta-state', 'have boardgame.io send patches in place of whole states')
  .option('--json', 'end with the main figures as one line of JSON')
  .parse()
  .opts();

const named = Object.keys(FURTHER_MEASURES).filter((name) => flags[name]);
const measures = named.length > 0 ? named.map((name) => FURTHER_MEASURES[name]) : [compare];

// Exiting stops the servers and removes their files, which a signal alone would not.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
    `${process.platform}, Node ${process.versions.node}`,
);
const figures = {};
for (const measure of measures) Object.assign(figures, await measure(flags));
if (flags.json) console.log(JSON.stringify(figures));
