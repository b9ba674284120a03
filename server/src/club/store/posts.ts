import type { SharedThing } from '@tabletop-tanks/shared/club/requests';
import type { ClubLine, ShelfItem } from '@tabletop-tanks/shared/club/views';
import { CHAT } from '@tabletop-tanks/shared/protocol/chat';
import type { Database } from '../../platform/db/database';

/** What members post in a club: lines of chat, and things on its shelf. */
export class PostStore {
  constructor(private readonly db: Database) {}

  chat(club: string): Promise<ClubLine[]> {
    return this.db
      .selectFrom('club_chat')
      .select(['number', 'player', 'text', 'at'])
      .where('club', '=', club)
      .orderBy('number')
      .execute();
  }

  /** Raising the club's count locks its row, so two lines never get one number. */
  async addLine(club: string, line: Omit<ClubLine, 'number'>): Promise<void> {
    const { db } = this;
    const guard = db
      .updateTable('clubs')
      .set((column) => ({ last_line: column('last_line', '+', 1) }))
      .where('id', '=', club);
    const number = db.selectFrom('clubs').select('last_line').where('id', '=', club);
    const rest = [
      db.insertInto('club_chat').values({ ...line, club, number }),
      db
        .deleteFrom('club_chat')
        .where('club', '=', club)
        .where((is) => is(is('number', '+', CHAT.linesKept), '<=', number)),
    ];
    await db.commit({ guard: guard.compile(), rest: rest.map((query) => query.compile()) });
  }

  shelf(club: string): Promise<ShelfItem[]> {
    return this.db
      .selectFrom('club_shelf')
      .select(['id', 'player', 'shelf', 'name'])
      .where('club', '=', club)
      .orderBy('name')
      .orderBy('id')
      .execute();
  }

  async thing(club: string, id: string): Promise<(ShelfItem & SharedThing) | null> {
    const row = await this.db
      .selectFrom('club_shelf')
      .select(['id', 'player', 'shelf', 'name', 'text'])
      .where('club', '=', club)
      .where('id', '=', id)
      .executeTakeFirst();
    return row ?? null;
  }

  /** For a player's export: the clubs that they are or were in, with what they have posted in each. */
  async by(player: string): Promise<object[]> {
    const { db } = this;
    const clubs = await db
      .selectFrom('club_members')
      .innerJoin('clubs', 'clubs.id', 'club_members.club')
      .select(['id', 'name', 'role', 'joined_at as joinedAt'])
      .where('player', '=', player)
      .execute();
    const posts = [];
    for (const { id, ...club } of clubs) {
      const isTheirs = { club: id, player };
      posts.push({
        ...club,
        chat: await db
          .selectFrom('club_chat')
          .select(['text', 'at'])
          .where((is) => is.and(isTheirs))
          .orderBy('number')
          .execute(),
        shelf: await db
          .selectFrom('club_shelf')
          .select(['shelf', 'name', 'text'])
          .where((is) => is.and(isTheirs))
          .execute(),
      });
    }
    return posts;
  }
}
