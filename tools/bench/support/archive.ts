import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { CODE_ALPHABET, CODE_LENGTH } from '@tabletop-tanks/shared/protocol/http';
import { range } from 'es-toolkit';
import Database from 'libsql';

function freshCodes(count: number, taken: string): string[] {
  const codes = new Set([taken]);
  const letter = () => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  while (codes.size <= count) codes.add(range(CODE_LENGTH).map(letter).join(''));
  return [...codes].slice(1).sort();
}

/** Copies a stored match with its entries and inbox rows, because playing them would take hours. Stop the server first. */
export function copyMatch(dataDir: string, code: string, count: number, thenRun = ''): void {
  const database = new Database(join(dataDir, 'tabletop-tanks.sqlite'));
  const codes = JSON.stringify(freshCodes(count, code));
  database.exec('PRAGMA journal_mode = OFF');
  for (const table of ['matches', 'entries', 'inbox']) {
    const columns = database.prepare(`PRAGMA table_info(${table})`).all() as { name: string }[];
    const values = columns.map(({ name }) => (name === 'code' ? 'copy.value' : `original.${name}`));
    database
      .prepare(
        `INSERT INTO ${table} SELECT ${values.join()} FROM json_each(?) copy CROSS JOIN ${table} original WHERE original.code = ?`,
      )
      .run([codes, code]);
  }
  database.exec(`${thenRun}; PRAGMA journal_mode = WAL`);
  database.close();
}
