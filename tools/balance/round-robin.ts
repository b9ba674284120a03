// Plays every shipped army against every other, between normal bots: `npm run round-robin -- [matches per table] [seed]`.
import { simulate } from '@tabletop-tanks/shared/analysis/simulate';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { erase } from '@tabletop-tanks/shared/engine/game';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { DOCTRINE_IDS, shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { TABLES } from '@tabletop-tanks/shared/games/tank-wars/maps/tables';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { BUDGET } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { sum } from 'es-toolkit';
import { share } from './share';

const [perTable = '16', seed = 'report'] = process.argv.slice(2);
const game = erase(tankWars);
const tables = Object.keys(TABLES);
const perPair = tables.length * Number(perTable);
const wins = DOCTRINE_IDS.map(() => DOCTRINE_IDS.map(() => 0));

for (const [row, first] of DOCTRINE_IDS.entries()) {
  for (const [column, second] of DOCTRINE_IDS.slice(0, row).entries()) {
    const results = tables.map((map) =>
      simulate(
        game,
        {
          options: unwrap(configureGame(game.rules, { map }, 2, 'standard')),
          loadouts: [first, second].map((id) => shippedArmy(id, BUDGET.usual)),
          seats: ['normal', 'normal'],
          seed: `${seed} ${first} ${second} ${map}`,
        },
        Number(perTable),
      ),
    );
    at(wins, row)[column] = sum(results.map((result) => at(result.wins, 0)));
    at(wins, column)[row] = sum(results.map((result) => at(result.wins, 1)));
  }
}

for (const [row, id] of DOCTRINE_IDS.entries()) {
  const against = at(wins, row).map((won, column) =>
    column === row ? '–' : Math.round((100 * won) / perPair),
  );
  console.log(
    `${id}: wins ${share(sum(at(wins, row)), perPair * (DOCTRINE_IDS.length - 1))} (${against.join(' ')})`,
  );
}
