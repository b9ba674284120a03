// The rules for which folders may import which. `check-imports.ts` enforces them.

/** Matches every folder that a workspace's list does not name. Features may import each other, but not in a cycle. */
const FEATURES = '*';

/** In each workspace, a folder may import from those before it. */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  shared: [
    ...['basics', 'text', 'geometry', 'engine', 'files', 'protocol', 'analysis', 'solo', 'games'],
    ...[FEATURES, 'api'],
  ],
  server: ['platform', FEATURES, 'app', 'cli'],
  client: ['no-eval', 'polyfills', 'text', 'data', 'ui', 'board', 'games', FEATURES, 'app', 'main'],
};

/** The only files that may import these packages. */
const CONFINED_PACKAGES: readonly (readonly [name: RegExp, files: RegExp])[] = [
  [/colyseus/, /^server\/src\/(platform\/colyseus\/|\w+\/room[/.])|^client\/src\/data\//],
  [/^(kysely|pg|libsql)$/, /^server\/src\/(platform\/(db|migrations)\/|\w+\/store[/.]|admin\/backups\/)/],
  [/^node:/, /^server\//],
];

interface Folder {
  readonly workspace: string;
  readonly name: string;
  readonly layer: number;
  /** Set for a file in one game's own folder. */
  readonly game?: string;
}

export function folderOf(file: string): Folder {
  const [workspace = '', , top = '', inner = '', rest] = file.split('/');
  const name = (top === 'features' ? inner : top).replace(/\..*/, '');
  const layers = LAYERS[workspace] ?? [];
  const isGame = name === 'games' && inner !== 'common' && rest !== undefined;
  return {
    workspace,
    name,
    layer: layers.indexOf(layers.includes(name) ? name : FEATURES),
    game: isGame ? inner : undefined,
  };
}

/** Why one source file may not import another, or null if it may. */
export function importProblem(importer: string, imported: string): string | null {
  const [from, to] = [folderOf(importer), folderOf(imported)];
  if (to.game && to.game !== from.game && !importer.endsWith('/games/registry.ts'))
    return 'only a game’s own folders and the registries may know it';
  if (from.workspace !== to.workspace)
    return to.workspace === 'shared' ? null : 'the server and the client meet only in shared';
  if (to.layer > from.layer) return `${from.name} comes before ${to.name}`;
  if (from.workspace === 'shared' && from.name === 'match' && to.name === 'games')
    return 'a match gets its games through its ports';
  return from.game && imported.endsWith('/games/registry.ts') ? 'a game does not know the registry' : null;
}

export function packageProblem(importer: string, name: string): string | null {
  const isConfined = CONFINED_PACKAGES.some(
    ([pattern, files]) => pattern.test(name) && !files.test(importer),
  );
  return isConfined ? 'that package is kept to other folders' : null;
}

/** Finds the cycles in a graph, each as the list of its nodes. */
export function circlesIn(edges: ReadonlyMap<string, Iterable<string>>): string[][] {
  const [circles, cleared]: [string[][], Set<string>] = [[], new Set()];
  const visit = (node: string, path: readonly string[]): void => {
    if (path.includes(node)) {
      circles.push([...path.slice(path.indexOf(node)), node]);
    } else if (!cleared.has(node)) {
      for (const next of edges.get(node) ?? []) visit(next, [...path, node]);
      cleared.add(node);
    }
  };
  for (const node of edges.keys()) visit(node, []);
  return circles;
}
