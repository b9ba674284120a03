import type { TextFile } from '@tabletop-tanks/shared/files/content';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../ui/controls';
import { useFragment, usePastedText } from '../../../ui/links';
import { t } from '../text';
import { readArmy } from './army-file';
import { Garage } from './garage';
import { openArmyId, saveOnce } from './shelf';

export function GaragePage(): VNode {
  const [problem, setProblem] = useState<string | null>(null);
  const open = (source: TextFile): void => {
    const linked = readArmy(source);
    setProblem(linked.ok ? null : linked.error);
    if (!linked.ok) return;
    openArmyId.write(saveOnce(linked.value).id);
  };
  useFragment('army', open);
  usePastedText(open);
  return (
    <>
      <div class="garage-lead">
        <p class="muted">{t('garage-lead')}</p>
        <Problem text={problem} />
      </div>
      <section class="card">
        <Garage />
      </section>
    </>
  );
}
