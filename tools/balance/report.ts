// The figures of docs/bots.md: `npm run balance -- GAME [--preset NAME] [--only ROWS] [--matches N] [--seed TEXT]`.
import { parseArgs } from 'node:util';
import { simulate } from '@tabletop-tanks/shared/analysis/simulate';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { Strength } from '@tabletop-tanks/shared/engine/bot';
import { gameOf, type GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { SCRIPTS, withScript } from './scripts';
import { share } from './share';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    preset: { type: 'string', default: 'standard' },
    options: { type: 'string', default: '{}' },
    only: { type: 'string', default: `even,normal,hard,${SCRIPTS.join()}` },
    matches: { type: 'string', default: '400' },
    effort: { type: 'string', default: '1' },
    seed: { type: 'string', default: 'report' },
  },
});
const id = positionals[0] ?? '';
const game = gameOf(games, id);
const options = unwrap(configureGame(game.rules, JSON.parse(flags.options), 2, flags.preset));
const matches = Number(flags.matches);

/** Both seats bring the same army or pencil, so that only the play differs. */
function play(module: GameModule, seats: readonly Strength[]): ReturnType<typeof simulate> {
  return simulate(
    module,
    { options, seats, seed: flags.seed, sameLoadout: true, effort: Number(flags.effort) },
    matches,
  );
}

function rung(higher: Strength, lower: Strength): string {
  const { wins, draws } = play(game, [higher, lower]);
  return `scores ${share(at(wins, 0) + draws / 2, matches)} against ${lower}`;
}

function measure(row: string): string {
  if (row === 'normal') return rung('normal', 'easy');
  if (row === 'hard') return rung('hard', 'normal');
  const script = SCRIPTS.find((each) => each === row);
  const scripted = script && withScript[id]?.(script);
  if (scripted)
    return `wins ${share(at(play(scripted, ['random', 'normal']).wins, 0), matches)} against normal`;
  if (row !== 'even') throw new Error(`There is no row called ${row}`);
  const { draws, firstPlayerWins, meanEntries } = play(game, ['normal', 'normal']);
  return `the first side wins ${share(firstPlayerWins, matches - draws)} of those decided, ${share(draws, matches)} are drawn, ${Math.round(meanEntries)} moves`;
}

for (const row of flags.only.split(',')) console.log(`${id} ${flags.preset} ${row}: ${measure(row)}`);
