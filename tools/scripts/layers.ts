// Which way imports may run. `check-imports.ts` holds the source to it.

/** In each workspace, a part may import from its own layer and those before it. */
const LAYERS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  shared: [
    ['basics'],
    ['text'],
    ['geometry'],
    ['engine'],
    ['files'],
    ['protocol'],
    ['analysis'],
    ['solo'],
    ['games'],
    ['match'],
    ['club'],
    ['index'],
  ],
  server: [
    [
      'bundled-file',
      'free-port',
      'in-background',
      'operator-error',
      'push-contact',
      'repeat',
      'secrets',
      'settings',
      'origin',
      'metrics',
      'proxy-faults',
    ],
    ['store', 'bots'],
    ['service-time', 'services'],
    ['backups'],
    ['rooms'],
    ['players', 'alerts'],
    ['clubs'],
    ['http'],
    ['cli'],
  ],
  client: [
    ['no-eval', 'polyfills', 'styles', 'storage'],
    ['text'],
    ['net'],
    ['local', 'player'],
    ['session'],
    ['kit'],
    ['games'],
    ['pages'],
    ['main'],
  ],
};

/** The only places that may import these packages. */
const CONFINED_PACKAGES: readonly (readonly [name: RegExp, place: RegExp])[] = [
  [/colyseus/, /^server\/src\/rooms\/|^client\/src\/net\/socket-connection/],
  [/^(kysely|pg|libsql)$/, /^server\/src\/store\//],
  [/^node:/, /^server\//],
];

interface Place {
  readonly workspace: string;
  readonly part: string;
  readonly layer: number;
  /** Set for a file in one game's own folder. */
  readonly game?: string;
}

function placeOf(file: string): Place {
  const [workspace = '', , name = '', folder, inside] = file.split('/');
  const part = name.replace(/\.\w+$/, '');
  const layer = LAYERS[workspace]?.findIndex((parts) => parts.includes(part)) ?? -1;
  return { workspace, part, layer, game: part === 'games' && inside ? folder : undefined };
}

/** Why one source file may not import another, or null if it may. */
export function importFault(importer: string, imported: string): string | null {
  const [from, to] = [placeOf(importer), placeOf(imported)];
  if (from.layer < 0 || to.layer < 0) return 'one of them is in no layer';
  if (to.game && to.game !== from.game && !importer.endsWith('/games/registry.ts'))
    return 'only a game’s own folders and the registries may know it';
  if (from.workspace !== to.workspace)
    return to.workspace === 'shared' ? null : 'the server and the client meet only in shared';
  if (to.layer > from.layer) return `${from.part} comes before ${to.part}`;
  if (from.part === 'match' && to.part === 'games') return 'a match gets its games through its ports';
  if (from.game && to.part === 'games' && !to.game) return 'a game does not know the registry';
  const isInsideKit = /\/kit\/(art|controls|links|maps|scene|stage)\/(?!index)/.test(imported);
  return from.game && isInsideKit ? 'a game uses the kit through its index files' : null;
}

export function packageFault(importer: string, name: string): string | null {
  const isOutOfPlace = CONFINED_PACKAGES.some(
    ([pattern, place]) => pattern.test(name) && !place.test(importer),
  );
  return isOutOfPlace ? 'that package is kept to one folder' : null;
}
