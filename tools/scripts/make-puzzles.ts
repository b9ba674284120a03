// Finds Table Tank puzzles in matches between bots, and writes them out from the easiest: `npm run puzzles`.
import { writeFileSync } from 'node:fs';
import { applyEvents, configureGame, playMatch, unwrap } from '@tabletop-tanks/shared';
import { canEnter, DIRECTIONS, resolveDrive, step, tableTank } from '@tabletop-tanks/shared/games/table-tank';
import { range, uniqBy } from 'es-toolkit';

const FILE = 'client/src/games/table-tank/puzzles.json';
const MAPS = ['back-garden', 'millpond', 'frozen-ford', 'pinwheel'];
const MATCHES_PER_MAP = 40;
const PUZZLES = 30;

function everyRoute(state, cell, steps) {
  if (steps === 0) return [[]];
  return DIRECTIONS.filter((direction) => canEnter(state, state.active, step(cell, direction))).flatMap(
    (direction) => everyRoute(state, step(cell, direction), steps - 1).map((rest) => [direction, ...rest]),
  );
}

/** Tries every route through the rules. A puzzle has one way to end, and is as hard as its routes are rare. */
function puzzleIn(position) {
  const { active, players, steps } = position;
  // The learner is always red, as in the lessons.
  if (active !== 0) return [];
  const turns = everyRoute(position, players[active].cell, steps)
    .map((route) => ({ type: 'drive', route }))
    .filter((intent) => resolveDrive(position, intent).ok)
    .map((intent) => ({ ...intent, shoot: true }));
  const kills = turns.flatMap((solution) => {
    const events = resolveDrive(position, solution).value?.events ?? [];
    const fallen = events.filter(({ type }) => type === 'destroyed').map(({ seat }) => seat);
    return fallen.join() === String(1 - active)
      ? [{ solution, stop: JSON.stringify([events[0].to, events[0].facing]) }]
      : [];
  });
  if (steps < 2 || new Set(kills.map(({ stop }) => stop)).size !== 1) return [];
  return [{ odds: Math.round(turns.length / kills.length), position, solution: kills[0].solution }];
}

const found = MAPS.flatMap((map) =>
  range(MATCHES_PER_MAP).flatMap((match) => {
    const options = unwrap(configureGame(tableTank.rules, { map }, 2));
    const { first, entries } = playMatch(tableTank, {
      options,
      seats: ['normal', 'easy'],
      seed: `puzzles ${match}`,
    });
    let state = first;
    return entries
      .slice(0, -1)
      .flatMap(({ events }) => puzzleIn((state = applyEvents(tableTank.rules, state, events))));
  }),
);
const ladder = uniqBy(found, ({ odds }) => String(odds))
  .filter(({ odds }) => odds > 2)
  .sort((a, b) => a.odds - b.odds);
// More of the easy end, where one more route makes the most difference.
const rungs = range(PUZZLES).map(
  (index) => index + Math.round((ladder.length - PUZZLES) * (index / (PUZZLES - 1)) ** 3),
);
const lines = rungs.map((rung, index) => JSON.stringify({ id: `puzzle-${index + 1}`, ...ladder[rung] }));
writeFileSync(FILE, `[\n${lines.join(',\n')}\n]\n`);
console.log(
  `${PUZZLES} puzzles of ${found.length} found, from 1 route in ${ladder[0].odds} to 1 in ${ladder.at(-1).odds}`,
);
