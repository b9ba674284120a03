// Plays every shipped army against every other, between normal bots: `npm run round-robin -- [matches per table] [seed]`.
import { configureGame, simulate, unwrap } from '@tabletop-tanks/shared';
import { DOCTRINE_IDS, shippedArmy, TABLES, tankWars } from '@tabletop-tanks/shared/games/tank-wars';

const [matches = '4', seed = '1'] = process.argv.slice(2);
const wins = Object.fromEntries(DOCTRINE_IDS.map((id) => [id, 0]));

for (const [index, first] of DOCTRINE_IDS.entries()) {
  for (const second of DOCTRINE_IDS.slice(index + 1)) {
    for (const map of Object.keys(TABLES)) {
      const options = unwrap(configureGame(tankWars.rules, { map }, 2));
      const loadouts = [first, second].map((id) => shippedArmy(id, options.budget));
      const result = simulate(
        tankWars,
        { options, loadouts, seats: ['normal', 'normal'], seed: `${seed} ${first} ${second} ${map}` },
        Number(matches),
      );
      wins[first] += result.wins[0];
      wins[second] += result.wins[1];
    }
  }
}

const played = (DOCTRINE_IDS.length - 1) * Object.keys(TABLES).length * Number(matches);
for (const id of DOCTRINE_IDS)
  console.log(`${id}: ${wins[id]} of ${played} (${Math.round((100 * wins[id]) / played)}%)`);
