import { MAX_FILE_BYTES, phrase, readFileContent } from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { OperatorError } from '../operator-error';
import { readUpTo } from './read-file';
import { inEnglish, orExit } from './refusals';

export async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const content = orExit(readFileContent(await readUpTo(path, MAX_FILE_BYTES)));
  for (const module of Object.values(games)) {
    const result = module.checkFile(content);
    if (!result) continue;
    const report = orExit(result, module.catalogue);
    const warnings = report.warnings.map((warning) => inEnglish(warning, module.catalogue));
    if (json) console.log(JSON.stringify({ ...report.facts, warnings }));
    else
      console.log(
        [
          inEnglish(report.summary, module.catalogue),
          ...warnings.map((warning) => `Warning: ${warning}`),
        ].join('\n'),
      );
    return;
  }
  throw new OperatorError(inEnglish(phrase('file-unknown')));
}
