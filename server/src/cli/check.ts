import { checkFile, MAX_REPLAY_BYTES } from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { readUpTo } from './read-file';
import { inEnglish, orExit } from './refusals';

export async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const { module, report } = checkFile(await readUpTo(path, MAX_REPLAY_BYTES), games);
  const { facts, summary, warnings: phrases } = orExit(report, module?.catalogue);
  const warnings = phrases.map((warning) => inEnglish(warning, module?.catalogue));
  if (json) console.log(JSON.stringify({ ...facts, warnings }));
  else
    console.log(
      [inEnglish(summary, module?.catalogue), ...warnings.map((warning) => `Warning: ${warning}`)].join('\n'),
    );
}
