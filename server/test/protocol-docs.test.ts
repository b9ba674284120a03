import { readdirSync, readFileSync } from 'node:fs';
import { requestSchemas } from '@tabletop-tanks/shared';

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

/** As `GET /events/*`, from where its router is mounted. A club's are from its code. */
function routesIn(file) {
  const calls = read(`server/src/http/${file}`).matchAll(
    /router\.(get|post|put|patch|delete)\(\s*'([^']+)'/g,
  );
  return [...calls].map(([, method, path]) => ({
    method: method.toUpperCase(),
    path: (file.startsWith('clubs') ? path.replace('/:code', '') : path)
      .replace(/[{}]/g, '')
      .replace(/:\w+/g, '*'),
  }));
}

/** A line documents each of its methods for each of its paths. */
function isDocumented({ method, path }) {
  return docs.split('\n').some((line) => {
    const words = quoted(line).flatMap((text) => text.split(/[ ?]/));
    const paths = words
      .filter((word) => word.startsWith('/'))
      .map((word) => word.replace(/\b[A-Z]{2,}\b/g, '*'));
    return words.includes(method) && paths.some((each) => each.endsWith(path.replace(/\/$/, '')));
  });
}

describe('docs/protocol.md', () => {
  test('has every route', () => {
    const files = readdirSync('server/src/http', { recursive: true }).filter(
      (file) => file.endsWith('.ts') && file !== 'pages.ts',
    );
    const routes = files.flatMap(routesIn);
    expect(routes.length).toBeGreaterThan(60);
    expect(routes.filter((route) => !isDocumented(route))).toEqual([]);
    expect(isDocumented({ method: 'PUT', path: '/events' })).toBe(false);
  });

  test('has every request and notice, and no others', () => {
    expect(firstCellsOf('You send').sort()).toEqual(Object.keys(requestSchemas).sort());
    expect(firstCellsOf('You receive').sort()).toEqual(fieldsOf('messages.ts', 'Notices').sort());
  });

  test.each(['RoomState', 'SeatState'])('has every field of %s', (name) => {
    expect(quoted(docs)).toEqual(expect.arrayContaining(fieldsOf('room-state.ts', name)));
  });
});
