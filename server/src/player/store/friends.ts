import { at } from '@tabletop-tanks/shared/basics/lists';
import { withLabels } from '@tabletop-tanks/shared/club/labels';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { resultAgainst } from '@tabletop-tanks/shared/match/effects/results';
import type { Friend, Profile } from '@tabletop-tanks/shared/player/views';
import type { MatchResult, PlayerName, Score } from '@tabletop-tanks/shared/protocol/players';
import { normalizeName } from '@tabletop-tanks/shared/text/names';
import { countBy, groupBy, sortBy, uniqBy } from 'es-toolkit';
import { NO_RESULT, resultIn } from '../../match/store/results';
import type { Database } from '../../platform/db/database';
import { writeAs, type DeviceOwner } from './player-lock';

interface PastResult {
  readonly code: string;
  readonly game: GameId;
  readonly result: MatchResult;
  readonly finishedAt: number;
}

function scoreOf(results: readonly MatchResult[]): Score {
  const none = { won: 0, lost: 0, drawn: 0 };
  return { ...none, ...countBy(results, (result) => result) };
}

/** A player's results, the people they have played with, and their blocks. */
export class FriendStore {
  constructor(private readonly db: Database) {}

  /** Only the matches that count for the player, the latest first. */
  async resultsOf(player: string): Promise<PastResult[]> {
    const rows = await this.db
      .selectFrom('results')
      .select(['code', 'game', 'result', 'finished_at as finishedAt'])
      .where('player', '=', player)
      .orderBy('finished_at', 'desc')
      .execute();
    return rows.flatMap(({ result, ...match }) => (result === NO_RESULT ? [] : { ...match, result }));
  }

  async scoresByGame(player: string): Promise<Profile['games']> {
    const byGame = groupBy(await this.resultsOf(player), ({ game }) => game);
    return Object.entries(byGame).map(([game, results]) => ({
      game,
      score: scoreOf(results.map(({ result }) => result)),
    }));
  }

  /** The most recently played first. */
  async of(player: string): Promise<Friend[]> {
    const meetings = await this.db
      .selectFrom('results as own')
      .innerJoin('results as other', 'other.code', 'own.code')
      .innerJoin('players', 'players.id', 'other.player')
      .select([
        'players.id',
        'name',
        'other.result',
        'other.side',
        'own.result as ownResult',
        'own.side as ownSide',
      ])
      .where('own.player', '=', player)
      .where('other.player', '!=', player)
      .orderBy('own.finished_at', 'desc')
      .execute();
    const blocks = await this.db
      .selectFrom('blocks')
      .select('blocked')
      .where('player', '=', player)
      .execute();
    const results = meetings.flatMap(({ id, ownSide, ownResult, ...other }) => {
      const own = { side: ownSide, result: resultIn({ result: ownResult }) };
      const result = resultAgainst(own, { side: other.side, result: resultIn(other) });
      return result ? { id, result } : [];
    });
    const against = groupBy(results, ({ id }) => id);
    const friends = uniqBy(meetings, ({ id }) => id);
    const labels = await this.labelsOf(player, friends);
    return friends.map(({ id, name }) => ({
      id,
      name,
      label: labels.get(id) ?? name,
      score: scoreOf(against[id]?.map(({ result }) => result) ?? []),
      isBlocked: blocks.some(({ blocked }) => blocked === id),
    }));
  }

  /** Labels for friends whose names look alike. Each keeps their label from a shared club, if it is unique. */
  private async labelsOf(player: string, friends: readonly PlayerName[]): Promise<Map<string, string>> {
    const looks = friends.map(({ name }) => normalizeName(name));
    const namesakes = friends.filter(
      (_, index) => looks.indexOf(at(looks, index)) !== looks.lastIndexOf(at(looks, index)),
    );
    if (namesakes.length === 0) return new Map();
    const inClubs = await this.db
      .selectFrom('club_members as own')
      .innerJoin('club_members as other', 'other.club', 'own.club')
      .select(['other.player', 'other.label'])
      .where('own.player', '=', player)
      .orderBy('own.joined_at')
      .execute();
    const known = sortBy(namesakes, ['id']).map(({ id, name }) => ({
      id,
      name,
      label: inClubs.find((member) => member.player === id)?.label ?? null,
    }));
    return new Map(withLabels(known).map(({ id, label }) => [id, label]));
  }

  async haveMet(player: string, other: string): Promise<boolean> {
    const row = await this.db
      .selectFrom('results as own')
      .innerJoin('results as other', 'other.code', 'own.code')
      .select('own.code')
      .where('own.player', '=', player)
      .where('other.player', '=', other)
      .limit(1)
      .executeTakeFirst();
    return row !== undefined;
  }

  async hasBlockedAny(player: string, others: readonly string[]): Promise<boolean> {
    const row = await this.db
      .selectFrom('blocks')
      .select('blocked')
      .where('player', '=', player)
      .where('blocked', 'in', others)
      .executeTakeFirst();
    return row !== undefined;
  }

  async block(owner: DeviceOwner, blocked: string): Promise<void> {
    await writeAs(this.db, owner, (db) =>
      db
        .insertInto('blocks')
        .values({ player: owner.id, blocked })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  async unblock(owner: DeviceOwner, blocked: string): Promise<void> {
    await writeAs(this.db, owner, (db) =>
      db.deleteFrom('blocks').where('player', '=', owner.id).where('blocked', '=', blocked).execute(),
    );
  }
}
