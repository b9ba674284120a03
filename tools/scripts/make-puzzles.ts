// Finds Table Tank puzzles in matches between bots, and writes them out from the easiest: `npm run puzzles`.
import { writeFileSync } from 'node:fs';
import { applyEvents, at, configureGame, erase, playMatch, unwrap } from '@tabletop-tanks/shared';
import {
  canEnter,
  DIRECTIONS,
  resolveDrive,
  step,
  tableTank,
  tankOf,
  type Cell,
  type Direction,
  type Intent,
  type State,
} from '@tabletop-tanks/shared/games/table-tank';
import { range, uniqBy } from 'es-toolkit';

const FILE = 'client/src/games/table-tank/puzzles.json';
const MAPS = ['back-garden', 'millpond', 'frozen-ford', 'pinwheel'];
const MATCHES_PER_MAP = 40;
const PUZZLES = 30;

interface Puzzle {
  /** About one route in this many solves it. */
  readonly odds: number;
  readonly position: State;
  readonly solution: Intent;
}

function everyRoute(state: State, cell: Cell, steps: number): Direction[][] {
  if (steps === 0) return [[]];
  return DIRECTIONS.filter((direction) => canEnter(state, state.active, step(cell, direction))).flatMap(
    (direction) => everyRoute(state, step(cell, direction), steps - 1).map((rest) => [direction, ...rest]),
  );
}

/** Tries every route through the rules. A puzzle has one way to end, and is as hard as its routes are rare. */
function puzzleIn(position: State): Puzzle[] {
  const { active, steps } = position;
  // The learner is always red, as in the lessons.
  if (active !== 0) return [];
  const turns = everyRoute(position, tankOf(position, active).cell, steps)
    .map((route): Intent => ({ type: 'drive', route }))
    .filter((intent) => resolveDrive(position, intent).ok)
    .map((intent) => ({ ...intent, shoot: true }));
  const kills = turns.flatMap((solution) => {
    const turn = resolveDrive(position, solution);
    const events = turn.ok ? turn.value.events : [];
    const drive = events.find((event) => event.type === 'drove');
    const fallen = events.filter((event) => event.type === 'destroyed').map(({ seat }) => seat);
    return drive && fallen.join() === String(1 - active)
      ? [{ solution, stop: JSON.stringify([drive.to, drive.facing]) }]
      : [];
  });
  if (steps < 2 || new Set(kills.map(({ stop }) => stop)).size !== 1) return [];
  return [{ odds: Math.round(turns.length / kills.length), position, solution: at(kills, 0).solution }];
}

const game = erase(tableTank);
const found = MAPS.flatMap((map) =>
  range(MATCHES_PER_MAP).flatMap((match) => {
    const options = unwrap(configureGame(game.rules, { map }, 2));
    const { first, entries } = playMatch(game, {
      options,
      seats: ['normal', 'easy'],
      seed: `puzzles ${match}`,
    });
    let state = first;
    return entries.slice(0, -1).flatMap(({ events }) => {
      state = applyEvents(game.rules, state, events);
      return puzzleIn(tableTank.rules.schemas.state.parse(state));
    });
  }),
);
const ladder = uniqBy(found, ({ odds }) => odds)
  .filter(({ odds }) => odds > 2)
  .sort((a, b) => a.odds - b.odds);
// More of the easy end, where one more route makes the most difference.
const rungs = range(PUZZLES).map(
  (index) => index + Math.round((ladder.length - PUZZLES) * (index / (PUZZLES - 1)) ** 3),
);
const lines = rungs.map((rung, index) => JSON.stringify({ id: `puzzle-${index + 1}`, ...at(ladder, rung) }));
writeFileSync(FILE, `[\n${lines.join(',\n')}\n]\n`);
console.log(
  `${PUZZLES} puzzles of ${found.length} found, from 1 route in ${at(ladder, 0).odds} to 1 in ${at(ladder, ladder.length - 1).odds}`,
);
