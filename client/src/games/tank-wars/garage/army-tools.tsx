import { fail, type FileContent, type Refusal, type Result } from '@tabletop-tanks/shared';
import { makeArmyFile, tankWars, type Army } from '@tabletop-tanks/shared/games/tank-wars';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shareUrl } from '../../../net/share-url';
import { say } from '../../../text/names';
import { CopyField } from '../../../ui/parts/copy-field';
import { download } from '../../../ui/parts/download';
import { FileButton } from '../../../ui/parts/file-button';
import { t } from '../text';
import { makeArmyFragment, readArmy } from './army-link';

interface ArmyToolsProps {
  readonly army: Army;
  /** Only a legal army can be shared or saved, because only that could be read back. */
  readonly isLegal: boolean;
  readonly onOpen: (army: Result<Army, string>) => void;
  readonly onDelete: () => void;
}

export function ArmyTools({ army, isLegal, onOpen, onDelete }: ArmyToolsProps): VNode {
  const [garageUrl, setGarageUrl] = useState<string | null>(null);
  const [isSure, setSure] = useState(false);
  const open = (file: Result<FileContent, Refusal>): void => {
    onOpen(
      !file.ok
        ? fail(say(file.error, tankWars))
        : 'json' in file.value
          ? readArmy(file.value.json)
          : fail(t('not-army')),
    );
  };
  const fileName = `${army.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'my'}.army.json`;
  return (
    <div class="stack">
      <div class="row wrap fill">
        <button disabled={!isLegal} onClick={() => void shareUrl('garage').then(setGarageUrl)}>
          {t('share')}
        </button>
        <button
          disabled={!isLegal}
          onClick={() => download(fileName, new Blob([makeArmyFile(army)], { type: 'application/json' }))}
        >
          {t('save')}
        </button>
        <FileButton label={t('load')} onRead={open} />
        <button onClick={() => print()}>{t('print')}</button>
        <button class="danger" onClick={isSure ? onDelete : () => setSure(true)}>
          {t(isSure ? 'really-delete' : 'delete-army')}
        </button>
      </div>
      {garageUrl && isLegal && (
        <CopyField label={t('share-link')} text={garageUrl + makeArmyFragment(army)} />
      )}
    </div>
  );
}
