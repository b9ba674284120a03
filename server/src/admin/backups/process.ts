// The process that writes one daily backup. It prints the number of matches, or the cause of a failure.
import { openDatabase } from '../../platform/db/database';
import { causeOf } from '../../platform/operator-error';
import { readSettings } from '../../platform/settings';
import { saveBackup } from './file';

const [path = '', partial = ''] = process.argv.slice(2);

// Exit without closing the database: closing SQLite would checkpoint, which blocks the server's writes.
try {
  const matches = await saveBackup(await openDatabase(readSettings(process.env)), path, partial);
  process.stdout.write(String(matches), () => process.exit(0));
} catch (error) {
  process.stderr.write(causeOf(error), () => process.exit(1));
}
