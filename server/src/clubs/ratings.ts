// Ratings and head-to-head scores, worked out from a club's results in order.
import { at, type GameId, type Score } from '@tabletop-tanks/shared';
import {
  FIRST_RATING,
  type ClubRecord,
  type GameRatings,
  type PlayedMatch,
  type PlayedSeat,
} from '@tabletop-tanks/shared/club';
import { groupBy, range, uniq } from 'es-toolkit';
import { rate, rating, type Rating as Skill } from 'openskill';

/** Makes OpenSkill's steps about the size that chess players know. */
const POINTS_PER_UNIT = 30;
const PROVISIONAL_MATCHES = 5;
const CHART_POINTS = 60;
const NO_SCORE: Score = { won: 0, lost: 0, drawn: 0 };

type RatedSeat = PlayedSeat & { readonly player: string };

const shown = ({ mu }: Skill): number => Math.round(FIRST_RATING + (mu - rating().mu) * POINTS_PER_UNIT);
const plus = (score: Score | undefined, result: keyof Score): Score => ({
  ...(score ?? NO_SCORE),
  [result]: (score?.[result] ?? 0) + 1,
});

/** Null unless it counts. Two of its players may have become one since. */
function ratedSeats({ isRated, seats }: PlayedMatch): RatedSeat[] | null {
  const people = seats.filter((seat): seat is RatedSeat => seat.player !== null);
  return isRated && uniq(people.map(({ player }) => player)).length === seats.length ? people : null;
}

class Ladder {
  private readonly skills = new Map<string, Skill>();
  private readonly scores = new Map<string, Score>();
  private readonly steps: { readonly at: number; readonly ratings: [string, number][] }[] = [];

  add(seats: readonly RatedSeat[], time: number): void {
    const teams = Object.values(groupBy(seats, ({ side }) => side));
    const before = teams.map((team) => team.map(({ player }) => this.skills.get(player) ?? rating()));
    const after = rate(before, { rank: teams.map((team) => (at(team, 0).result === 'lost' ? 2 : 1)) }).flat();
    const players = teams.flat();
    for (const [index, { player, result }] of players.entries()) {
      this.skills.set(player, at(after, index));
      this.scores.set(player, plus(this.scores.get(player), result));
    }
    this.steps.push({
      at: time,
      ratings: players.map(({ player }, index) => [player, shown(at(after, index))]),
    });
  }

  summary(game: GameId): GameRatings {
    const count = Math.min(CHART_POINTS, this.steps.length);
    const ends = range(1, count + 1).map((point) => Math.round((point * this.steps.length) / count));
    const current = new Map<string, number>();
    const points = ends.map((end, point) => {
      for (const { ratings } of this.steps.slice(ends[point - 1] ?? 0, end))
        for (const [player, value] of ratings) current.set(player, value);
      return new Map(current);
    });
    const ratings = [...this.scores].map(([player, score]) => ({
      player,
      rating: current.get(player) ?? FIRST_RATING,
      ...score,
      isProvisional: score.won + score.lost + score.drawn < PROVISIONAL_MATCHES,
      history: points.map((point) => point.get(player) ?? null),
    }));
    return {
      game,
      times: ends.map((end) => at(this.steps, end - 1).at),
      ratings: ratings.sort((one, other) => other.rating - one.rating),
    };
  }
}

export class RecordKeeper {
  private readonly ladders = new Map<GameId, Ladder>();
  private readonly headToHead: Partial<Record<string, Partial<Record<string, Score>>>> = {};

  add(match: PlayedMatch): void {
    const seats = ratedSeats(match);
    if (!seats) return;
    const ladder = this.ladders.get(match.game) ?? new Ladder();
    this.ladders.set(match.game, ladder);
    ladder.add(seats, match.finishedAt);
    // Partners have not met, and nor have two who both lost to a third.
    for (const { player, side, result } of seats)
      for (const other of seats.filter(
        (seat) => seat.side !== side && (result !== 'lost' || seat.result !== 'lost'),
      )) {
        const scores = (this.headToHead[player] ??= {});
        scores[other.player] = plus(
          scores[other.player],
          result === other.result ? 'drawn' : result === 'lost' ? 'lost' : 'won',
        );
      }
  }

  summary(): ClubRecord {
    return {
      games: [...this.ladders].map(([game, ladder]) => ladder.summary(game)),
      headToHead: this.headToHead,
    };
  }
}
