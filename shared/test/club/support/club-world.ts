import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { playedMatchOf, viewOfClub } from '@tabletop-tanks/shared/club/build-views';
import { changeClub, updateClub } from '@tabletop-tanks/shared/club/change';
import { isOver } from '@tabletop-tanks/shared/club/event/standings';
import { viewOfEvent } from '@tabletop-tanks/shared/club/event/view';
import { actOnEvent, eventSetUps, startEvent } from '@tabletop-tanks/shared/club/events';
import { isDue } from '@tabletop-tanks/shared/club/matches';
import { join, memberOf } from '@tabletop-tanks/shared/club/members';
import { recordOf } from '@tabletop-tanks/shared/club/ratings';
import { dealSchema, newEventSchema } from '@tabletop-tanks/shared/club/requests';
import { deal, openTable } from '@tabletop-tanks/shared/club/tables';
import { summarize } from '@tabletop-tanks/shared/match/connections/public-view';
import { checkSetUp } from '@tabletop-tanks/shared/match/life/create';
import { newCode } from '@tabletop-tanks/shared/match/secrets';
import { createMatchSchema } from '@tabletop-tanks/shared/protocol/http';
import { Player } from '../../match/support/player';
import { settle, World } from '../../match/support/world';

const copy = (value) => JSON.parse(JSON.stringify(value));

export const MINUTE = 60_000;
export const DAY = 1440 * MINUTE;

/** An in-memory store for one club, whose matches live in a `World`. */
class MemoryClubStore {
  club = {
    id: 'club',
    code: 'CODE',
    name: 'Tanks',
    revision: 1,
    lastLine: 0,
    members: [],
    events: [],
    matches: [],
  };
  stored = [];
  things = [];
  lines = [];
  ruledIn = 0;
  /** By match code: the service time at which it was last opened. */
  usedAt = new Map();

  tracked = this;
  history = this;
  posts = this;

  constructor(public world) {}

  async load(_id, alsoEvent) {
    const events = this.club?.events.filter((event) => !isOver(event) || event.id === alsoEvent);
    return copy(this.club && { ...this.club, events });
  }

  async save(before, after, now) {
    if (this.club?.revision !== before.revision) return false;
    const { newMatches, newResults, overruled, shelved = {}, code, name, members, matches } = copy(after);
    const others = this.club.events.filter(({ id }) => !after.events.some((event) => event.id === id));
    const events = [...others, ...copy(after.events)];
    this.club = { ...this.club, code, name, members, matches, events, revision: before.revision + 1 };
    this.stored.push(...newResults);
    for (const { code, ruling } of overruled) {
      this.stored.find((result) => result.code === code).ruling = ruling;
      this.ruledIn = before.revision;
    }
    this.things = [
      ...this.things.filter(({ id }) => id !== shelved.remove),
      ...(shelved.add ? [shelved.add] : []),
    ];
    for (const record of newMatches) {
      this.usedAt.set(record.code, now);
      await this.world.store.create(record);
    }
    return true;
  }

  async delete() {
    this.club = null;
  }

  get records() {
    return this.club.matches.flatMap((match) => {
      const record = this.world.store.matches.get(match.code)?.record;
      return record ? { ...match, record, usedAt: this.usedAt.get(match.code) ?? null } : [];
    });
  }

  async statuses() {
    return new Map(this.records.map(({ code, record, usedAt }) => [code, { ...record, usedAt }]));
  }

  async uncounted() {
    const { time } = this.world;
    return this.records
      .filter(({ isCounted }) => !isCounted)
      .map(({ event, record, usedAt }) => ({
        ...record,
        club: 'club',
        event,
        summary: summarize(record),
        turnMs: record.clock?.turnMs ?? 0,
        updatedAt: time.date() - time.now() + usedAt,
      }));
  }

  async results(_club, _order, { offset, limit }) {
    return this.stored.slice(offset, offset + limit).map(playedMatchOf);
  }

  async countResults() {
    return { all: this.stored.length, ruledIn: this.ruledIn };
  }

  async countEvents() {
    return this.club.events.length;
  }

  async shelf() {
    return this.things;
  }

  async chat() {
    return [...this.lines];
  }

  async addLine(_club, line) {
    this.lines.push(line);
  }
}

/** A club and its matches with no server. Each member's id is their name, and the first owns the club. */
export class ClubWorld extends World {
  clubs = new MemoryClubStore(this);
  connected = new Set();
  announced = 0;
  clubPorts = {
    ...this.ports,
    store: this.clubs,
    matches: {
      find: async (code) => this.store.matches.get(code)?.record ?? null,
      revise: async (code, change) =>
        this.loaded.get(code)?.controller.match.revise(change) ?? this.store.revise(code, change),
      checkSetUp: async (request) => checkSetUp(this.ports.games, request),
    },
    connectedPlayers: async () => this.connected,
    announce: () => this.announced++,
    recordCache: new Map(),
    limits: { noShowMinutes: 10, keepDays: 0 },
  };

  static async of(...names) {
    const world = new ClubWorld();
    for (const name of names) unwrap(await world.join(name));
    return world;
  }

  get club() {
    return this.clubs.club;
  }

  get owner() {
    return this.club.members.find(({ role }) => role === 'owner').id;
  }

  get results() {
    return this.clubs.stored.map(playedMatchOf);
  }

  get event() {
    return viewOfEvent(this.club.events.at(-1), 0);
  }

  async view() {
    const matches = await this.clubs.uncounted();
    return viewOfClub(this.club, { matches, events: [], connected: this.connected, date: this.time.date() });
  }

  record() {
    return recordOf(this.clubPorts, this.club);
  }

  join(name, code = this.club.code) {
    const player = { id: name, name };
    return changeClub(this.clubPorts, 'club', (club) => join(club, player, code, this.time.date()));
  }

  /** Applies a rule as a member. Returns the code of the refusal, if any. */
  async as(name, rule, alsoEvent?) {
    const changed = await changeClub(
      this.clubPorts,
      'club',
      (club) => rule(club, memberOf(club, name)),
      alsoEvent,
    );
    await settle();
    return changed.error?.code;
  }

  async start(format, terms = {}) {
    const players = this.club.members.map(({ id }) => id);
    const id = `event000${this.club.events.length}`;
    const request = newEventSchema.parse({ format, game: 'table-tank', players, id, ...terms });
    const setUps = unwrap(await eventSetUps(this.clubPorts, request));
    return this.as(this.owner, (club) => startEvent(this.clubPorts, club, request, setUps), request.id);
  }

  act(action, name = this.owner) {
    const { id } = this.event;
    return this.as(name, (club, member) => actOnEvent(this.clubPorts, club, member, id, action), id);
  }

  deal(name, terms = {}) {
    const request = dealSchema.parse({ game: 'table-tank', ...terms });
    return this.as(name, (club, member) => deal(this.clubPorts, club, member, request));
  }

  async openTable(host, terms = {}) {
    const request = createMatchSchema.parse({ game: 'table-tank', seats: ['human', 'human'], ...terms });
    const table = {
      code: newCode(this.ports.entropy),
      request,
      setUp: unwrap(checkSetUp(this.ports.games, request)),
    };
    const refusal = await this.as(host, (club, member) => openTable(this.clubPorts, club, member, table));
    return { code: table.code, refusal };
  }

  enter(code, name) {
    this.clubs.usedAt.set(code, this.time.now());
    return Player.join(this, code, name, { token: undefined, playerId: name, clubAccess: 'member' });
  }

  /** Opens a table and seats these members, which starts it with the first to move. */
  async table(names, terms = {}) {
    const { code } = await this.openTable(names[0], { ...terms, options: { first: 0, ...terms.options } });
    const players = [];
    for (const name of names) {
      players.push(await this.enter(code, name));
      expect(await players.at(-1).ask('sit', { name, nonce: name })).toBeNull();
    }
    return { code, players };
  }

  /** Seats these members (by default all) in their reserved seats. Returns them by seat. */
  async attend(code, names?) {
    const players = [];
    for (const [seat, { kind, name }] of this.recordOf(code).seats.entries()) {
      if (kind !== 'human' || names?.includes(name) === false) continue;
      players[seat] = await this.enter(code, name);
      if (!this.recordOf(code).seats[seat].ready) await players[seat].ask('ready', { seat, nonce: name });
    }
    return players;
  }

  /** Everyone but the winners resigns. */
  async decide(code, ...winners) {
    const players = await this.attend(code);
    for (const [seat, player] of players.entries())
      if (player && !winners.includes(player.name)) await player.ask('resign', { seat });
    await this.update();
    expect(this.results.map((result) => result.code)).toContain(code);
  }

  async beat(winner, loser, terms?) {
    await this.decide((await this.table([winner, loser], terms)).code, winner);
  }

  /** Plays the club event to its end. In each match the member who joined first wins. */
  async playOut() {
    for (let match; (match = (await this.view()).matches.find(({ event }) => event !== null));)
      await this.decide(match.code, this.club.members.find(({ id }) => match.players.includes(id)).id);
  }

  /** Updates the club only if a match is due, like the server's sweep. */
  async update() {
    const statuses = await this.clubs.statuses();
    if (this.club.matches.some((match) => isDue(match, statuses.get(match.code), this.time.now())))
      await updateClub(this.clubPorts, 'club');
    await settle();
  }

  async wind(milliseconds) {
    await super.wind(milliseconds);
    await this.update();
  }
}
