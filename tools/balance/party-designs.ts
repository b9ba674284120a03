// How designs fare in Tank Wars parties of `normal` bots. Each seat draws one of the three shipped designs, or of those named:
// `npm run balance:party-designs -- [--seats 3,6,8] [--matches N] [--seed TEXT] [CLASS,MOVE,RANGE,DAMAGE,ARMOR,SPECIALTY ...]`.
import { parseArgs } from 'node:util';
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { pick, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { leadersOf } from '@tabletop-tanks/shared/engine/ending';
import { erase } from '@tabletop-tanks/shared/engine/game';
import { isScored } from '@tabletop-tanks/shared/engine/party';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { armyOf, checkPartyArmy, PARTY_DESIGNS } from '@tabletop-tanks/shared/games/tank-wars/party/designs';
import { designSchema } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import type { Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { meanBy, range, sumBy } from 'es-toolkit';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seats: { type: 'string', default: '3,6,8' },
    matches: { type: 'string', default: '600' },
    seed: { type: 'string', default: 'report' },
  },
});

function parseDesign(text: string): Design {
  const [kind, move, reach, damage, armor, ...specialties] = text.split(',');
  return {
    ...designSchema.parse({ class: kind, move, range: reach, damage, armor, specialties }),
    name: text.slice(0, 32),
  };
}

const game = erase(tankWars);
const designs = [...Object.values(PARTY_DESIGNS), ...positionals.map(parseDesign)];
const armies = designs.map((design) => unwrap(checkPartyArmy(armyOf(design))));

for (const count of flags.seats.split(',').map(Number)) {
  const options = unwrap(configureGame(game.rules, {}, count, 'party'));
  const results = range(Number(flags.matches)).flatMap((match) => {
    const seed = `${flags.seed}/${match}`;
    const dice = seededDice(`designs ${seed}`);
    const loadouts = range(count).map(() => pick(armies, dice));
    const played = playMatch(game, {
      options,
      seats: loadouts.map(() => 'normal'),
      seed,
      loadouts: loadouts.map((army) => game.rules.schemas.loadout.parse(army)),
    });
    const leaders = leadersOf(played.outcome);
    const rounds = played.entries.flatMap(({ events }) => events.filter(isScored));
    return loadouts.map((army, seat) => ({
      army,
      share: (count * Number(leaders.includes(seat))) / leaders.length,
      score: sumBy(rounds, ({ points }) => at(points, seat)),
    }));
  });
  for (const army of armies) {
    const own = results.filter((result) => result.army === army);
    const [wins, points] = [meanBy(own, ({ share }) => share), meanBy(own, ({ score }) => score)];
    console.log(
      `${count} seats, ${army.name}: wins ${wins.toFixed(2)} times its share, with ${points.toFixed(1)} points`,
    );
  }
}
