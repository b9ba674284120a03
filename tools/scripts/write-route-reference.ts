import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { withRouteTables } from './route-reference';

const PATH = 'docs/protocol.md';

const markdown = withRouteTables(await readFile(PATH, 'utf8'));
await writeFile(PATH, await format(markdown, { ...(await resolveConfig(PATH)), filepath: PATH }));
