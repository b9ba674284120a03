import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { erase } from '@tabletop-tanks/shared/engine/game';
import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { range } from 'es-toolkit';
import { millisecondsPerStep } from './page-work';
import { goToMove, openReplay, type MadeUpMatch } from './replay';
import { openPage, type Site } from './site';

const MOVES = 5;

/** A Pencil Battle replay with this many extra pencil marks. Moves draw them, since an initial state may hold only a few. */
function replayWithMarks(count: number): MadeUpMatch {
  const module = erase(pencilBattle);
  const options = unwrap(configureGame(module.rules, {}, 2));
  const { first, entries } = playMatch(module, { options, seats: ['random', 'random'], seed: 'bench' });
  const events = entries
    .flatMap((entry) => entry.events)
    .map((event) => pencilBattle.rules.schemas.event.parse(event));
  const flicks = events.filter(({ type }) => type === 'flicked');
  const state = foldEntries(module.rules, first, entries.slice(0, 2));
  const drawn = range(count / MOVES).map((index) => at(flicks, index % flicks.length));
  // Each move's real events come last, because they pass the turn.
  const moves = entries.slice(2, 2 + MOVES).map((move) => ({ ...move, events: [...drawn, ...move.events] }));
  return { game: module.rules.id, options, state, moves };
}

/** What a frame costs while zooming a page with this many pencil marks. */
export async function measureMarks(site: Site, count: number): Promise<{ frameMs: number }> {
  const page = await openPage(site, '/replay');
  await openReplay(page, replayWithMarks(count));
  await goToMove(page, MOVES);
  await page.mouse.move(300, 300);
  const frameMs = await millisecondsPerStep(page, (index) => page.mouse.wheel(0, index % 2 ? 40 : -40));
  await page.close();
  return { frameMs };
}
