// Plays every shipped army against every other, between normal bots: `npm run round-robin -- [matches per table] [seed]`.
import { at, configureGame, erase, simulate, unwrap } from '@tabletop-tanks/shared';
import { DOCTRINE_IDS, shippedArmy, TABLES, tankWars } from '@tabletop-tanks/shared/games/tank-wars';

const [matches = '4', seed = '1'] = process.argv.slice(2);
const game = erase(tankWars);
const wins = new Map(DOCTRINE_IDS.map((id) => [id, 0]));

for (const [index, first] of DOCTRINE_IDS.entries()) {
  for (const second of DOCTRINE_IDS.slice(index + 1)) {
    for (const map of Object.keys(TABLES)) {
      const options = unwrap(configureGame(game.rules, { map }, 2));
      const { budget } = tankWars.rules.schemas.options.parse(options);
      const pair = [first, second];
      const loadouts = pair.map((id) => shippedArmy(id, budget));
      const result = simulate(
        game,
        { options, loadouts, seats: ['normal', 'normal'], seed: `${seed} ${first} ${second} ${map}` },
        Number(matches),
      );
      for (const [place, id] of pair.entries()) wins.set(id, (wins.get(id) ?? 0) + at(result.wins, place));
    }
  }
}

const played = (DOCTRINE_IDS.length - 1) * Object.keys(TABLES).length * Number(matches);
for (const [id, won] of wins)
  console.log(`${id}: ${won} of ${played} (${Math.round((100 * won) / played)}%)`);
