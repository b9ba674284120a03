// Caches one complete version of the site for offline use: the page and its files, but no match data.
import { chunk } from 'es-toolkit';

declare const self: ServiceWorkerGlobalScope;

/** Written by `tools/scripts/offline-list.ts`. */
interface OfflineList {
  readonly version: string;
  /** The script that this version's page starts with. */
  readonly entry: string;
  readonly files: readonly string[];
}

const FETCHED_AT_ONCE = 4;
const SERVER_TIMEOUT_MS = 4000;
/** What a proxy answers for a server that is down. */
const NO_SERVER = [502, 503, 504];
/** An embed needs headers of its own, and the rest are not pages. */
const NEVER_COPIED = /^(api|matchmake|embed)\/|^(metrics|healthz|offline\.json)$/;

const { scope } = self.registration;
/** Two sites may share an origin under different paths. */
const PREFIX = `${scope} `;

const copyOf = (address: string): Promise<Response | undefined> =>
  caches.match(address, { ignoreVary: true });

async function fill(cache: Cache, { entry, files }: OfflineList): Promise<void> {
  for (const some of chunk(files, FETCHED_AT_ONCE))
    await cache.addAll(some.map((file) => new Request(file, { priority: 'low' })));
  const page = await fetch(scope, { cache: 'no-cache' });
  if (!page.ok || !(await page.clone().text()).includes(entry)) throw new Error('The server changed version');
  // The page is cached last, so its presence marks a complete copy.
  await cache.put(scope, page);
}

/** Keeps the old copy until the new one is complete. Offline, it succeeds if any complete copy exists. */
export async function renewCopy(): Promise<void> {
  const reply = await fetch('offline.json', { cache: 'no-cache' }).catch(() => null);
  if (!reply?.ok) {
    if (await copyOf(scope)) return;
    throw new Error('There is no server to copy from');
  }
  const list = (await reply.json()) as OfflineList;
  const name = PREFIX + list.version;
  const cache = await caches.open(name);
  if (!(await cache.match(scope, { ignoreVary: true })))
    await fill(cache, list).catch(async (error: unknown) => {
      await caches.delete(name);
      throw error;
    });
  const outdated = (await caches.keys()).filter((other) => other.startsWith(PREFIX) && other !== name);
  await Promise.all(outdated.map((other) => caches.delete(other)));
}

async function fromServerFirst(request: Request, address: string): Promise<Response> {
  const fresh = fetch(request);
  const copy = await copyOf(address).catch(() => undefined);
  if (!copy) return fresh;
  return Promise.race([
    fresh.then(
      (response) => (NO_SERVER.includes(response.status) ? copy : response),
      () => copy,
    ),
    new Promise<Response>((resolve) => setTimeout(() => resolve(copy), SERVER_TIMEOUT_MS)),
  ]);
}

/** Gives null to leave a request to the browser. Assets have hashed names, so a cached one is never stale. */
export function answer(request: Request): Promise<Response> | null {
  const [path = ''] = request.url.slice(scope.length).split(/[?#]/);
  if (request.method !== 'GET' || !request.url.startsWith(scope) || NEVER_COPIED.test(path)) return null;
  if (!path.startsWith('assets/'))
    return fromServerFirst(request, request.mode === 'navigate' ? scope : request.url);
  return copyOf(request.url)
    .catch(() => undefined)
    .then((copy) => copy ?? fetch(request));
}
