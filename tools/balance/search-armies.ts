// Finds the mix of armies that the `hard` bot picks from, by iterated best response, starting from the current mix:
// `npm run search-armies -- [PRESET] [--rounds N] [--seed TEXT]`. It rewrites the mix after each round.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { drawFromMix, mixSchema } from '@tabletop-tanks/shared/games/tank-wars/bots/mixes/index';
import { difference, meanBy, memoize, range, sortBy, uniq } from 'es-toolkit';
import stringify from 'json-stringify-pretty-compact';
import { Arena } from './armies/arena';
import { bestResponses } from './armies/best-response';
import type { Roster } from './armies/breeding';
import { equilibrium } from './armies/equilibrium';

const MATCHES_PER_PAIR = 14;
const GENERATIONS = 2;
const LEAST_SHARE = 0.04;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '8' }, seed: { type: 'string', default: 'search' } },
});
const preset = positionals[0] ?? 'standard';
const file = `shared/src/games/tank-wars/bots/mixes/${preset}.json`;
const arena = new Arena(preset);
const dice = seededDice(flags.seed);

/** `hard` plays the champions, and `normal` the challengers. */
const champions: Roster[] = mixSchema.parse(JSON.parse(readFileSync(file, 'utf8'))).map(({ tanks }) => tanks);
const challengers = [...champions];

const meritOf = (champion: Roster, challenger: Roster, seed: string, match: number): number =>
  arena.play(
    [
      { strength: 'hard', roster: champion },
      { strength: 'normal', roster: challenger },
    ],
    seed,
    match,
  ).merit;

const payoffOf = memoize((champion: Roster) =>
  memoize((challenger: Roster) =>
    meanBy(range(MATCHES_PER_PAIR), (match) => meritOf(champion, challenger, flags.seed, match)),
  ),
);

type Mix = { share: number; tanks: Roster }[];

function solve(): [champions: Mix, challengers: Mix] {
  const { rows, columns } = equilibrium(
    champions.map((row) => challengers.map((column) => payoffOf(row)(column))),
  );
  const mixOf = (rosters: readonly Roster[], shares: readonly number[]): Mix =>
    sortBy(
      rosters.map((tanks, index) => ({ share: Number(at(shares, index).toFixed(2)), tanks })),
      [({ share }) => -share],
    );
  return [mixOf(champions, rows), mixOf(challengers, columns)];
}

function save(): void {
  const mix = solve()[0].filter(({ share }) => share >= LEAST_SHARE);
  writeFileSync(file, `${stringify(mix, { maxLength: 160 })}\n`);
  for (const { share, tanks } of mix) console.log(`${share}: ${arena.describe(tanks)}`);
}

for (const round of range(Number(flags.rounds))) {
  const seed = `${flags.seed}/${round}`;
  const [own, rivals] = solve();
  const known = [...own.slice(0, 6), ...rivals.slice(0, 6)].map(({ tanks }) => tanks);
  const drawn = (mix: Mix, match: number): Roster => drawFromMix(mix, seededDice(`${seed}/${match}`));
  const challenger = at(
    bestResponses(
      known,
      (roster, match) => -meritOf(drawn(own, match), roster, seed, match),
      GENERATIONS,
      dice,
    ),
    0,
  );
  const champion = at(
    bestResponses(
      known,
      (roster, match) => meritOf(roster, drawn(rivals, match), seed, match),
      GENERATIONS,
      dice,
    ),
    0,
  );
  for (const pool of [champions, challengers]) pool.push(...difference(uniq([champion, challenger]), pool));
  console.log(
    `Round ${round + 1}\n  for hard: ${arena.describe(champion)}\n  against it: ${arena.describe(challenger)}`,
  );
  save();
}
