// A club's record: ratings and head-to-head scores, computed from its results in order.
import { groupBy, range, zip } from 'es-toolkit';
import { rate, rating, type Rating as Skill } from 'openskill';
import { at } from '../basics/lists';
import type { GameId } from '../engine/game';
import { MAX_TURN_SEATS } from '../engine/seats';
import { resultAgainst, type SeatResult } from '../match/effects/results';
import type { MatchResult, Score } from '../protocol/players';
import type { Refusal } from '../text/phrase';
import type { Roster } from './club';
import { CLUB_LIMITS, FIRST_RATING } from './limits';
import { clubPhrase } from './phrases';
import type { ClubPorts } from './ports';
import type { ClubStats, GameRatings, PlayedMatch } from './views';

/** Makes OpenSkill's steps about the size that chess players know. */
const POINTS_PER_UNIT = 30;
/** The uncertainty that each match adds. It keeps a win between equals worth at least about nine points. */
const TAU = 1 / 6;
const RANKS: Readonly<Record<MatchResult, number[]>> = { won: [1, 2], lost: [2, 1], drawn: [1, 1] };
const PROVISIONAL_MATCHES = 5;
const CHART_POINTS = 60;
/** Other work gets a turn between reads. */
const RESULTS_PER_READ = 200;
const NO_SCORE: Score = { won: 0, lost: 0, drawn: 0 };

type RatedSeat = SeatResult & { readonly player: string; readonly result: MatchResult };

const shown = ({ mu }: Skill): number => Math.round(FIRST_RATING + (mu - rating().mu) * POINTS_PER_UNIT);
const plus = (score: Score | undefined, result: keyof Score): Score => ({
  ...(score ?? NO_SCORE),
  [result]: (score?.[result] ?? 0) + 1,
});

/**
 * Rates a side against each other side separately, and sums the changes. Given several sides at once, OpenSkill
 * treats two losers as having drawn, which raises the weaker one. A party of any size weighs no more than a match of four.
 */
function skillsAfter(
  team: readonly RatedSeat[],
  teams: readonly (readonly RatedSeat[])[],
  skillOf: (seat: RatedSeat) => Skill,
): Skill[] {
  const drifted = (seat: RatedSeat): Skill => ({
    ...skillOf(seat),
    sigma: Math.hypot(skillOf(seat).sigma, TAU),
  });
  const before = team.map(drifted);
  const meetings = teams.flatMap((other) => {
    const result = resultAgainst(at(team, 0), at(other, 0));
    return result ? [at(rate([before, other.map(drifted)], { rank: RANKS[result] }), 0)] : [];
  });
  const weight = Math.min(1, (MAX_TURN_SEATS - 1) / (teams.length - 1));
  return before.map(({ mu, sigma }, index) =>
    meetings
      .map((after) => at(after, index))
      .reduce(
        (sum, after) => ({
          mu: sum.mu + weight * (after.mu - mu),
          sigma: sum.sigma * (after.sigma / sigma) ** weight,
        }),
        {
          mu,
          sigma,
        },
      ),
  );
}

class Ladder {
  private readonly skills = new Map<string, Skill>();
  private readonly scores = new Map<string, Score>();
  private readonly steps: { readonly at: number; readonly ratings: [string, number][] }[] = [];

  add(seats: readonly RatedSeat[], time: number): void {
    const teams = Object.values(groupBy(seats, ({ side }) => side));
    const skillOf = ({ player }: RatedSeat): Skill => this.skills.get(player) ?? rating();
    const counted = teams
      .flatMap((team) => zip(team, skillsAfter(team, teams, skillOf)))
      .filter(([{ isStandIn }]) => !isStandIn);
    for (const [{ player, result }, skill] of counted) {
      this.skills.set(player, skill);
      this.scores.set(player, plus(this.scores.get(player), result));
    }
    this.steps.push({ at: time, ratings: counted.map(([{ player }, skill]) => [player, shown(skill)]) });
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

export class RecordBuilder {
  private readonly ladders = new Map<GameId, Ladder>();
  private readonly headToHead: Partial<Record<string, Partial<Record<string, Score>>>> = {};

  add(match: PlayedMatch): void {
    if (!match.isRated) return;
    const seats = match.seats.filter(
      (seat): seat is RatedSeat => seat.player !== null && seat.result !== null,
    );
    const ladder = this.ladders.get(match.game) ?? new Ladder();
    this.ladders.set(match.game, ladder);
    ladder.add(seats, match.finishedAt);
    for (const own of seats.filter(({ isStandIn }) => !isStandIn))
      for (const other of seats) {
        const result = resultAgainst(own, other);
        if (!result) continue;
        const scores = (this.headToHead[own.player] ??= {});
        scores[other.player] = plus(scores[other.player], result);
      }
  }

  summary(): ClubStats {
    return {
      games: [...this.ladders].map(([game, ladder]) => ladder.summary(game)),
      headToHead: this.headToHead,
    };
  }
}

async function computeRecord({ store, time }: ClubPorts, club: Roster, count: number): Promise<ClubStats> {
  const builder = new RecordBuilder();
  for (let offset = 0; offset < count; offset += RESULTS_PER_READ) {
    for (const match of await store.history.results(club, 'asc', { offset, limit: RESULTS_PER_READ }))
      builder.add(match);
    await time.pause();
  }
  return builder.summary();
}

export async function recordOf(ports: ClubPorts, club: Roster): Promise<ClubStats> {
  const { store, recordCache } = ports;
  const { all, ruledIn } = await store.history.countResults(club.id);
  const key = [all, ruledIn, ...club.members.map(({ id }) => id)].join();
  const cached = recordCache.get(club.id);
  if (cached?.key === key) return cached.record;
  const record = computeRecord(ports, club, all);
  recordCache.set(club.id, { key, record });
  record.catch(() => recordCache.delete(club.id));
  return record;
}

export async function ratingsIn(
  ports: ClubPorts,
  club: Roster,
  game: GameId,
): Promise<(player: string) => number> {
  const ratings = (await recordOf(ports, club)).games.find((ladder) => ladder.game === game)?.ratings;
  return (id) => ratings?.find(({ player }) => player === id)?.rating ?? FIRST_RATING;
}

/** A club whose record is at its limits can start nothing more. */
export async function recordRefusal({ store }: ClubPorts, { id }: Roster): Promise<Refusal | null> {
  const { results, events } = CLUB_LIMITS;
  const isFull =
    (await store.history.countResults(id)).all >= results || (await store.history.countEvents(id)) >= events;
  return isFull ? clubPhrase('record-full', { results, events }) : null;
}
