import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t as common } from '../../../text';
import { Problem } from '../../../ui/parts/fields';
import { Page } from '../../../ui/parts/page';
import { useFragment } from '../../../ui/parts/use-fragment';
import { t } from '../text';
import { readArmy } from './army-file';
import { Garage } from './garage';
import { shelf, withNewId } from './shelf';

export function GaragePage(): VNode {
  const [arrival, setArrival] = useState<{ readonly id?: string; readonly problem?: string }>({});
  useFragment('army', (content) => {
    const linked = content.ok ? readArmy(content.value) : content;
    if (!linked.ok) return setArrival({ problem: linked.error });
    const army = withNewId(linked.value);
    shelf.keep(army);
    setArrival({ id: army.id });
  });
  return (
    <Page title={common('garage')}>
      <div>
        <h1>{common('garage')}</h1>
        <p class="muted">{t('garage-lead')}</p>
        <Problem text={arrival.problem ?? null} />
      </div>
      <section class="card">
        <Garage key={arrival.id} />
      </section>
    </Page>
  );
}
