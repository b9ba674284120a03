import type { Result } from '@tabletop-tanks/shared/basics/result';
import type { TextFile } from '@tabletop-tanks/shared/files/content';
import { makeArmyFile, type Army } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shareUrl } from '../../../data/net/share-url';
import { t as common } from '../../../text';
import { thingName } from '../../../text/names';
import {
  ConfirmButton,
  CopyField,
  deleteQuestion,
  downloadText,
  FileButton,
  useDroppedFile,
} from '../../../ui/controls';
import { t } from '../text';
import { makeArmyFragment, readArmy } from './army-file';

interface ArmyToolsProps {
  readonly army: Army;
  /** Only a legal army can be shared or exported, because an illegal one could not be imported again. */
  readonly isLegal: boolean;
  readonly onOpen: (army: Result<Army, string>) => void;
  readonly onDelete: () => void;
}

export function ArmyTools({ army, isLegal, onOpen, onDelete }: ArmyToolsProps): VNode {
  const [garageUrl, setGarageUrl] = useState<string | null>(null);
  const open = (source: TextFile): void => onOpen(readArmy(source));
  useDroppedFile(open);
  return (
    <div class="stack">
      <div class="row wrap fill">
        <button disabled={!isLegal} onClick={() => void shareUrl('garage').then(setGarageUrl)}>
          {t('share')}
        </button>
        <button disabled={!isLegal} onClick={() => downloadText(army.name, 'army.json', makeArmyFile(army))}>
          {common('save-file')}
        </button>
        <FileButton label={t('load')} onRead={open} />
        <button onClick={() => print()}>{t('print')}</button>
        <ConfirmButton class="danger" question={deleteQuestion(thingName(army.name))} onConfirm={onDelete}>
          {t('delete-army')}
        </ConfirmButton>
      </div>
      {garageUrl && isLegal && (
        <CopyField label={t('share-link')} text={garageUrl + makeArmyFragment(army)} />
      )}
    </div>
  );
}
