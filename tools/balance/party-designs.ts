// How a design fares in a Tank Wars party of `normal` bots, whose other seats have the three shipped designs:
// `npx tsx tools/balance/party-designs.ts [--seats 3,6,8] [--matches N] [--seed TEXT] [CLASS,MOVE,RANGE,DAMAGE,ARMOR,SPECIALTY ...]`.
import { parseArgs } from 'node:util';
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { leadersOf } from '@tabletop-tanks/shared/engine/ending';
import { erase } from '@tabletop-tanks/shared/engine/game';
import type { GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { armyOf, checkPartyArmy, PARTY_DESIGNS } from '@tabletop-tanks/shared/games/tank-wars/party/designs';
import { designSchema } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import type { Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { meanBy, range } from 'es-toolkit';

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
  return designSchema.parse({ class: kind, move, range: reach, damage, armor, specialties });
}

function timesItsShare(design: Design, count: number): number {
  const army = unwrap(checkPartyArmy(armyOf(design)));
  // The design is played by `normal`, under the name of `random`.
  const random = { ...tankWars.bots.normal, chooseLoadout: () => army };
  const typed: GameModule<Types> = { ...tankWars, bots: { ...tankWars.bots, random } };
  const module = erase(typed);
  const options = unwrap(configureGame(module.rules, {}, count, 'party'));
  return meanBy(range(Number(flags.matches)), (match) => {
    const seats = range(count).map((seat) => (seat === match % count ? 'random' : 'normal'));
    const leaders = leadersOf(playMatch(module, { options, seats, seed: `${flags.seed}/${match}` }).outcome);
    return (count * Number(leaders.includes(match % count))) / leaders.length;
  });
}

const designs = positionals.length > 0 ? positionals.map((text) => [text, parseDesign(text)] as const) : Object.entries(PARTY_DESIGNS);
for (const [name, design] of designs) {
  const shares = flags.seats.split(',').map((count) => `${timesItsShare(design, Number(count)).toFixed(2)} at ${count} seats`);
  console.log(`${name} wins these times its share: ${shares.join(', ')}`);
}
