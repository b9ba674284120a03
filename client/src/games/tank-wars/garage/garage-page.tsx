import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../kit/controls';
import { useFragment } from '../../../kit/links';
import { t } from '../text';
import { readArmy } from './army-file';
import { Garage } from './garage';
import { armyOnBench, keepOnce } from './shelf';

export function GaragePage(): VNode {
  const [problem, setProblem] = useState<string | null>(null);
  useFragment('army', (content) => {
    const linked = content.ok ? readArmy(content.value) : content;
    setProblem(linked.ok ? null : linked.error);
    if (!linked.ok) return;
    armyOnBench.write(keepOnce(linked.value).id);
  });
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
