// The process that writes one daily backup. It prints the number of matches, or the cause of a failure.
import { causeOf } from '../../platform/operator-error';
import { readSettings } from '../../platform/settings';
import { saveBackup } from './file';
import { openDatabase } from '../../platform/db/database';

const [path = '', partial = ''] = process.argv.slice(2);

// It ends without closing the database. Closing SQLite would checkpoint, and lock the server's writes out meanwhile.
try {
  const matches = await saveBackup(await openDatabase(readSettings(process.env)), path, partial);
  process.stdout.write(String(matches), () => process.exit(0));
} catch (error) {
  process.stderr.write(causeOf(error), () => process.exit(1));
}
