// Searches for armies with which the `normal` bot beats `hard`, then retests them with other dice:
// `npm run challenge -- [PRESET] [--generations N] [--matches N] [--seed TEXT]`.
import { parseArgs } from 'node:util';
import { maxBy } from '@tabletop-tanks/shared/basics/lists';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { DOCTRINE_IDS, shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { MIXES } from '@tabletop-tanks/shared/games/tank-wars/bots/mixes/index';
import { BUDGET } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { range, uniqBy } from 'es-toolkit';
import { Arena, type Entrant } from './armies/arena';
import { bestResponses } from './armies/best-response';
import type { Roster } from './armies/breeding';
import { share } from './share';

const FINALISTS = 3;
const SCOUTING_MATCHES = 16;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    generations: { type: 'string', default: '8' },
    matches: { type: 'string', default: '200' },
    seed: { type: 'string', default: 'report' },
  },
});
const arena = new Arena(positionals[0] ?? 'standard');
const matches = Number(flags.matches);
const hard: Entrant = { strength: 'hard' };
const normal = (roster: Roster): Entrant => ({ strength: 'normal', roster });
const winsOf = (pair: readonly [Entrant, Entrant], count: number, seed: string): number =>
  range(count).filter((match) => arena.play(pair, `${flags.seed}/${seed}`, match).isWin).length;

const finalists = bestResponses(
  [],
  (roster, match) => arena.play([normal(roster), hard], flags.seed, match).merit,
  Number(flags.generations),
  seededDice(flags.seed),
);
const found = uniqBy(finalists, (roster) => arena.describe(roster)).slice(0, FINALISTS);
const others = [...Object.values(MIXES).flat(), ...DOCTRINE_IDS.map((id) => shippedArmy(id, BUDGET.usual))];

for (const roster of found) {
  const against = ({ tanks }: { tanks: Roster }): [Entrant, Entrant] => [normal(tanks), normal(roster)];
  const counter = maxBy(others, (other) => winsOf(against(other), SCOUTING_MATCHES, 'scouting'));
  console.log(arena.describe(roster));
  console.log(`  wins ${share(winsOf([normal(roster), hard], matches, 'final'), matches)} against hard`);
  console.log(
    `  loses ${share(winsOf(against(counter), matches, 'final'), matches)} to ${arena.describe(counter.tanks)}`,
  );
}
