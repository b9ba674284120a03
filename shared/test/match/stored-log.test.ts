import { games } from '@tabletop-tanks/shared/games';
import { readLog } from '@tabletop-tanks/shared/match/life/read-log';
import { DamagedMatchError } from '@tabletop-tanks/shared/match/stored-data';
import * as z from 'zod';
import { play, startMatch } from './support/player';
import { World } from './support/world';

async function storedMatch() {
  const world = new World();
  const { code, ada, players } = await startMatch(world);
  await play(players, 4);
  const { record, entries } = world.store.matches.get(code);
  const read = (ports = {}) => readLog({ ...world.ports, ...ports }, record, record.header);
  return { read, record, entries, state: ada.state };
}

test('a log stays whole when its game’s schemas are tightened', async () => {
  const { read, state } = await storedMatch();
  const module = games['table-tank'];
  const { schemas } = module.rules;
  const tighter = {
    state: schemas.state.extend({ board: z.array(z.string()).max(1), die: z.literal(3) }).strict(),
    event: z.discriminatedUnion(
      'type',
      schemas.event.options.map((event) =>
        event.shape.route ? event.extend({ route: z.array(z.enum(['north'])).max(0) }) : event,
      ),
    ),
  };
  const later = { ...module, rules: { ...module.rules, schemas: { ...schemas, ...tighter } } };
  expect(tighter.state.safeParse(state).success).toBe(false);
  expect((await read({ games: { 'table-tank': later } })).state).toEqual(state);
});

test.each([
  ['a missing entry', ({ entries }) => entries.pop()],
  ['an unknown event', ({ entries }) => entries[1].events.push({ type: 'x' })],
  ['an event that lacks a field', ({ entries }) => delete entries[1].events[0].to],
  ['a field of another kind', ({ record }) => (record.header.state.turn = 'one')],
])('a log with %s is damaged', async (_what, damage) => {
  const match = await storedMatch();
  damage(match);
  await expect(match.read()).rejects.toThrow(DamagedMatchError);
});
