// The party figures of docs/bots.md: `npm run balance:party -- GAME [--seats 3,6,8] [--only ROWS] [--matches N] [--seed TEXT]`.
import { parseArgs } from 'node:util';
import { playMatch, type PlayedMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { Strength } from '@tabletop-tanks/shared/engine/bot';
import { leadersOf } from '@tabletop-tanks/shared/engine/ending';
import { gameOf, type GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { isScored, outcomeOnPoints, PARTY, revealMs } from '@tabletop-tanks/shared/engine/party';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { mean, range, sumBy } from 'es-toolkit';
import { PARTY_SCRIPTS, partyScripts } from './party-scripts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seats: { type: 'string', default: '3,6,8' },
    only: { type: 'string', default: `even,random,easy,hard,${PARTY_SCRIPTS.join()}` },
    matches: { type: 'string', default: '1200' },
    seed: { type: 'string', default: 'report' },
  },
});
const id = positionals[0] ?? '';
const [game, scripts] = [gameOf(games, id), partyScripts[id]];
if (!scripts) throw new Error(`${id} has no party scripts`);
const { isHarm, withScript } = scripts;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A shared win is split. */
function winOf({ outcome }: Pick<PlayedMatch, 'outcome'>, seat: Seat): number {
  return Number(leadersOf(outcome).includes(seat)) / leadersOf(outcome).length;
}

/** One bot among others, in each seat by turns. */
function play(module: GameModule, count: number, one: Strength, others: Strength): PlayedMatch[] {
  const options = unwrap(configureGame(game.rules, {}, count, 'party'));
  return range(Number(flags.matches)).map((match) => {
    const seats = range(count).map((seat) => (seat === match % count ? one : others));
    return playMatch(module, { options, seats, seed: `${flags.seed}/${match}` });
  });
}

function timesItsShare(module: GameModule, count: number, one: Strength, others: Strength): string {
  const wins = play(module, count, one, others).map((played, match) => winOf(played, match % count));
  return `wins ${(mean(wins) * count).toFixed(2)} times its share among ${others}`;
}

function evenMatch(count: number): string {
  const matches = play(game, count, 'normal', 'normal');
  const rounds = matches.flatMap(({ entries }) => entries.map(({ events }) => events));
  const gaps = range(count).map((seat) =>
    Math.abs(mean(matches.map((played) => winOf(played, seat))) - 1 / count),
  );
  const kept = matches.map((played) => {
    const half = foldEntries(game.rules, played.first, played.entries.slice(0, PARTY.rounds / 2));
    const leaders = leadersOf(outcomeOnPoints(half));
    return sumBy(leaders, (seat) => winOf(played, seat)) / leaders.length;
  });
  const kills = rounds.map((events) => sumBy(events.filter(isScored), ({ losses }) => sumBy(losses, Number)));
  const reveal = mean(rounds.map(revealMs)) / 1000;
  return [
    `someone is hurt in ${percent(mean(rounds.map((events) => Number(events.some(isHarm)))))} of rounds`,
    `${mean(kills).toFixed(1)} tanks are lost a round`,
    `the worst place is ${(100 * Math.max(...gaps)).toFixed(1)} points from its share`,
    `the leader at half-time wins ${percent(mean(kept))}`,
    `a reveal takes ${reveal.toFixed(1)} s`,
    `a match at most ${((PARTY.rounds * (PARTY.seconds + reveal)) / 60).toFixed(1)} minutes`,
  ].join('; ');
}

function measure(count: number, row: string): string {
  if (row === 'even') return evenMatch(count);
  if (row === 'random' || row === 'easy') return `normal ${timesItsShare(game, count, 'normal', row)}`;
  if (row === 'hard') return timesItsShare(game, count, 'hard', 'normal');
  const script = PARTY_SCRIPTS.find((each) => each === row);
  if (!script) throw new Error(`There is no row called ${row}`);
  return timesItsShare(withScript(script), count, 'random', 'normal');
}

for (const count of flags.seats.split(',').map(Number))
  for (const row of flags.only.split(','))
    console.log(`${id} ${count} seats, ${row}: ${measure(count, row)}`);
