// Files and links that are made to cost time or memory. Each that is not refused at once outlasts the test's limit.
import { readFileSync } from 'node:fs';
import { reviewMove } from '@tabletop-tanks/shared/analysis/review';
import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { checkFile } from '@tabletop-tanks/shared/files/check-file';
import { asTextFile } from '@tabletop-tanks/shared/files/content';
import { makeFragment } from '@tabletop-tanks/shared/files/link';
import { games } from '@tabletop-tanks/shared/games';
import { splitRefusal } from '@tabletop-tanks/shared/text/parse';
import { range } from 'es-toolkit';
import { inWords } from './support';

function refusalOf(text) {
  const { module = { catalogue: {} }, report } = checkFile(asTextFile(text), games);
  return report.ok ? 'It was accepted.' : inWords(module, splitRefusal(report.error)[0]);
}

const eventOf = ({ entries }, type) =>
  entries.flatMap(({ events }) => events).find((event) => event.type === type);

/** Adds copies of an event straight after it. */
function repeatEvent(replay, type, count) {
  const event = eventOf(replay, type);
  const { events } = replay.entries.find((entry) => entry.events.includes(event));
  events.splice(events.indexOf(event), 0, ...Array(count).fill(event));
}

test.each([
  ['table-tank', 'steps', ({ header }) => (header.state.steps = 4e9), 'state.steps: Too big'],
  ['table-tank', 'a roll', (replay) => (eventOf(replay, 'rolled').steps = 4e9), 'steps: Too big'],
  ['table-tank', 'revivals', (replay) => (eventOf(replay, 'destroyed').revivals = 999), 'revivals: Too big'],
  ['table-tank', 'a turn', ({ header }) => (header.state.turn = 4e9), 'position'],
  ['table-tank', 'names', ({ header }) => (header.names = Array(300_000).fill(0)), 'more than 2,000 items'],
  ['table-tank', 'a time', ({ entries }) => (entries[0].at = 1e300), 'at: Too big'],
  ['table-tank', 'who is out', (replay) => (eventOf(replay, 'destroyed').out = true), 'does not fit'],
  ['tank-wars', 'Move', ({ header }) => (header.state.tanks[0].design.move = 999), 'position'],
  ['tank-wars', 'armor', ({ header }) => (header.state.tanks[0].design.armor = 999), 'position'],
  ['tank-wars', 'hit points', (replay) => (eventOf(replay, 'struck').hitPoints = 4e9), 'hitPoints: Too big'],
  [
    'tank-wars',
    'a turning circle',
    (replay) => (eventOf(replay, 'moved').radius = 1e-9),
    'radius: Too small',
  ],
  ['tank-wars', 'a score', (replay) => (eventOf(replay, 'struck').score = 1e300), 'does not fit'],
  ['tank-wars', 'dice in the tray', (replay) => repeatEvent(replay, 'struck', 300), 'does not fit'],
  ['pencil-battle', 'tanks', (replay) => repeatEvent(replay, 'placed', 300), 'does not fit'],
  [
    'pencil-battle',
    'events in one entry',
    (replay) => repeatEvent(replay, 'turn', 3000),
    'more than 2,000 items',
  ],
  ['pencil-battle', 'a bunker', ({ header }) => (header.state.options.map.bunkers[0][0] = 1e300), 'position'],
])('a replay of %s that lies about %s is refused', (game, _what, change, cause) => {
  const replay = JSON.parse(readFileSync(`server/test/fixtures/${game}.v1.replay.json`, 'utf8'));
  change(replay);
  expect(refusalOf(JSON.stringify(replay))).toContain(cause);
});

test('a review passes over a flick that has no enemy left to aim at', () => {
  const module = games['pencil-battle'];
  const { header, entries } = JSON.parse(
    readFileSync('server/test/fixtures/pencil-battle.v1.replay.json', 'utf8'),
  );
  const state = foldEntries(module.rules, header.state, entries.slice(0, 2));
  const tanks = state.tanks.map((tank) => ({ ...tank, alive: tank.seat === state.active }));
  expect(reviewMove(module, { ...state, tanks }, entries[2])).toMatchObject({
    poorChoice: null,
    poorRoll: null,
  });
});

test.each([
  ['a link of dashes', `#map=${'-'.repeat(2_000_000)}!a`, 'The link is not whole'],
  ['a link that holds too much', makeFragment('map', '.'.repeat(70_000)), 'larger than 64 KB'],
  ['a link to deep nesting', makeFragment('army', '['.repeat(9000)), 'more than 32 levels'],
  ['lines of punctuation', '!\n'.repeat(32_000), 'not a map'],
  [
    'a wide sheet with many empty rows',
    `${'.,'.repeat(8000)}\n${',\n'.repeat(16_000)}${'.,'.repeat(8000)}`,
    '64 cells',
  ],
  [
    'spaces in a number',
    `{"tanks":[{"class":"light","move":"1${' '.repeat(2_000_000)}!"}]}`,
    'number of inches',
  ],
  ['one field many times', `{"header":{${'"a":0,'.repeat(2_000_000)}"a":0}}`, 'given twice'],
  ['many fields', `{"header":{${range(3000).map((key) => `"${key}":0`)}}}`, 'more than 2,000 items'],
  ['many values', `{"header":[${'0,'.repeat(10_000_000)}0]}`, 'more than 10,000,000 values'],
])('a file with %s is refused', (_what, text, cause) => {
  expect(refusalOf(text)).toContain(cause);
});
