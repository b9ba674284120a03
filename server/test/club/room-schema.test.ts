import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { clubFromState, eventToState, matchToState } from '@tabletop-tanks/shared/club/room-state';
import { CHAT } from '@tabletop-tanks/shared/protocol/chat';
import { MAX_NAME_LENGTH } from '@tabletop-tanks/shared/text/names';
import { keyBy, omit, range } from 'es-toolkit';
import { Evening } from '../../../shared/test/club/support/evening';
import { ClubRoomSchema, ScreenRoomSchema } from '../../src/club/room/schema';
import { assignState } from '../../src/platform/colyseus/assign-state';
import { StateSerializer } from '../../src/platform/colyseus/internals/state-serializer';
import { readSettings } from '../../src/platform/settings';
import { expectStateToArriveWhole } from '../support/whole-state';

const { members, formerMembers, tables, runningEvents, entrants, notesKept } = CLUB_LIMITS;

/** A club at every limit. Each `letter` takes three bytes, and gives a state that differs throughout. */
function largestClub(letter, eventCount) {
  const [name, at] = [letter.repeat(MAX_NAME_LENGTH), 1_800_000_000_000 + letter.charCodeAt(0)];
  const idOf = (number) => `${letter.charCodeAt(0)}${number}`.padEnd(16, 'X');
  const person = (number) => ({ id: idOf(number), name, label: name });
  const players = range(4).map(idOf);
  const { view } = new Evening('league', entrants, { bestOf: 5 });
  const legs = range(5).map((leg) => ({ code: idOf(leg).slice(0, 7), verdict: 'draw' }));
  const event = eventToState({
    ...view,
    pairings: view.pairings.map((pairing) => ({
      ...pairing,
      legs,
      decision: { verdict: 'neither', reason: 'withdrawn' },
    })),
    notes: range(notesKept).map(() => ({ kind: 'substituted', by: idOf(0), players: players.slice(2), at })),
  });
  const seats = players.map(() => ({ kind: 'human', name }));
  const match = {
    game: 'pencil-battle',
    phase: 'playing',
    seq: 20_000,
    seats,
    players,
    host: idOf(0),
    createdAt: at,
  };
  const matches = range(tables + (runningEvents * entrants) / 2).map((number) =>
    matchToState({ ...match, code: idOf(number) }),
  );
  const results = Object.fromEntries(
    ['pencil-battle', 'tank-wars', 'table-tank'].map((game) => [game, { tries: 3, isSolved: true }]),
  );
  return {
    name,
    members: range(members).map((number) => ({ ...person(number), role: 'organiser', isHere: true })),
    formerMembers: range(formerMembers).map(person),
    matches: keyBy(matches, ({ code }) => code),
    events: Object.fromEntries(range(eventCount).map((number) => [String(number).repeat(32), event])),
    chat: {
      ...range(CHAT.linesKept).map((number) => ({
        number,
        player: idOf(0),
        text: letter.repeat(CHAT.maxLength),
        at,
      })),
    },
    daily: range(3 * members).map((number) => ({ day: '2027-01-31', player: idOf(number), results })),
  };
}

test('a club’s room arrives whole at every limit', () => {
  const state = new ClubRoomSchema();
  expectStateToArriveWhole(
    state,
    [...'坦克'].map((letter) => () => assignState(state, largestClub(letter, runningEvents))),
  );
  // A socket with more than this waiting is cut off.
  const serializer = new StateSerializer();
  serializer.reset(state);
  expect(serializer.getFullState({}).length).toBeLessThan(readSettings({}).MAX_BACKLOG_KB * 1024);
});

test('a screen’s room arrives whole at every limit', () => {
  const state = new ScreenRoomSchema();
  expectStateToArriveWhole(
    state,
    [...'坦克'].map((letter) => () => assignState(state, { club: largestClub(letter, 1) })),
  );
});

test.each(['knockout', 'league', 'winner-stays'])('a page reads back the view of a %s', (format) => {
  const evening = new Evening(format, 5, { clock: { daysPerTurn: 2 }, startedAt: 1_800_000_000_123 });
  evening.finish(evening.live[0].sides[0], { isDrawn: true });
  evening.finish(evening.live[0].sides[1]);
  evening.act({ type: 'substitute', entrant: 0, bot: 'easy' });
  const state = assignState(new ClubRoomSchema(), { events: { id: eventToState(evening.view) } });
  const withoutNulls = (value) =>
    JSON.parse(
      JSON.stringify(value, (key, field) => (field === null && !/^\d/.test(key) ? undefined : field)),
    );
  expect(withoutNulls(clubFromState(state.toJSON()).events)).toEqual([
    withoutNulls(omit(evening.view, ['matches'])),
  ]);
});
