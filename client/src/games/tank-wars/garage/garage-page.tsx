import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t as common } from '../../../text';
import { Problem } from '../../../ui/parts/fields';
import { Page } from '../../../ui/parts/page';
import { t } from '../text';
import { parseArmyFragment } from './army-link';
import { Garage } from './garage';
import { keep, withNewId } from './shelf';

export function GaragePage(): VNode {
  const [arrival, setArrival] = useState<{ readonly id?: string; readonly problem?: string }>({});
  useEffect(() => {
    const takeLink = (): void => {
      const linked = parseArmyFragment(location.hash);
      if (!linked) return;
      // Otherwise each reload would shelve another copy.
      history.replaceState(null, '', location.pathname);
      if (!linked.ok) return setArrival({ problem: linked.error });
      const army = withNewId(linked.value);
      keep(army);
      setArrival({ id: army.id });
    };
    takeLink();
    window.addEventListener('hashchange', takeLink);
    return () => window.removeEventListener('hashchange', takeLink);
  }, []);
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
