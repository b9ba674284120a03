import { readFileSync } from 'node:fs';
import { requestSchemas } from '@tabletop-tanks/shared/protocol/messages';
import { withRouteTables } from '../../tools/scripts/route-reference';

const read = (path) => readFileSync(path, 'utf8');
const docs = read('docs/protocol.md');
const quoted = (text) => [...text.matchAll(/`([^`\n]+)`/g)].map(([, words]) => words);
const firstCellsOf = (heading) =>
  docs
    .slice(docs.indexOf(`| ${heading}`))
    .split('\n\n')[0]
    .split('\n')
    .flatMap((row) => quoted(row.split('|')[1] ?? ''));

function fieldsOf(file, name) {
  const [body] = new RegExp(`interface ${name} \\{[^]*?\\n\\}`).exec(read(`shared/src/protocol/${file}`));
  return [...body.matchAll(/^ {2}readonly (\w+)/gm)].map(([, field]) => field);
}

describe('docs/protocol.md', () => {
  test('has the tables that `npm run docs:routes` makes', () => {
    const withoutPadding = (text) => text.replace(/ +/g, ' ').replace(/-+/g, '-');
    expect(withoutPadding(docs)).toBe(withoutPadding(withRouteTables(docs)));
  });

  test('has every request and notice, and no others', () => {
    expect(firstCellsOf('You send').sort()).toEqual(Object.keys(requestSchemas).sort());
    expect(firstCellsOf('You receive').sort()).toEqual(fieldsOf('messages.ts', 'Notices').sort());
  });

  test.each(['RoomState', 'SeatState'])('has every field of %s', (name) => {
    expect(quoted(docs)).toEqual(expect.arrayContaining(fieldsOf('room-state.ts', name)));
  });
});
