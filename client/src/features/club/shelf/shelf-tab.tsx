import { isOrganiser } from '@tabletop-tanks/shared/club/club';
import type { ShelfItem } from '@tabletop-tanks/shared/club/views';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Reply } from '../../../data/net/api';
import { t as common } from '../../../text';
import { thingName } from '../../../text/names';
import { ConfirmButton, Icon, LoadingLine, Problem, useLoaded } from '../../../ui/controls';
import { Section } from '../../../ui/page';
import { useFetched } from '../../../ui/use-fetched';
import { useMutation } from '../../../ui/use-mutation';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { keepCopy, shareableThings } from './own-things';

export function ShelfTab(props: ClubProps): VNode {
  const { club } = props;
  const { value: items, error } = useFetched(() => clubApi.shelf(club.code), [club.revision]);
  const own = useLoaded(shareableThings);
  const mutation = useMutation();
  return (
    <div class="club-columns">
      <Section title={t('club-shelf')}>
        {!items && (error ? <Problem text={error.message} /> : <LoadingLine />)}
        {items && <small>{t(items.length > 0 ? 'shelf-help' : 'shelf-empty')}</small>}
        {items?.map((item) => (
          <ShelfRow key={item.id} {...props} item={item} />
        ))}
      </Section>
      <Section title={t('own-things')}>
        {own?.length === 0 && <small>{t('nothing-to-share')}</small>}
        {own?.map((thing, index) => (
          <div key={index} class="row" role="group" aria-label={thingName(thing.name)}>
            <div class="stack none grow">
              <strong class="name">{isolate(thingName(thing.name))}</strong>
              <small>{t(`kind-${thing.shelf}`)}</small>
            </div>
            <button
              disabled={mutation.isBusy}
              onClick={() => void mutation.run(clubApi.share(club.code, thing))}
            >
              {common('share')}
            </button>
          </div>
        ))}
        <Problem text={mutation.problem} />
      </Section>
    </div>
  );
}

function ShelfRow({ club, member, nameOf, item }: ClubProps & { item: ShelfItem }): VNode {
  const [isKept, setKept] = useState(false);
  const keeping = useMutation(() => setKept(true));
  const removing = useMutation();
  const keep = async (): Reply<null> => {
    const thing = await clubApi.thing(club.code, item.id);
    return thing.ok ? keepCopy(thing.value) : thing;
  };
  const name = isolate(thingName(item.name));
  return (
    <div class="row wrap seat-row" role="group" aria-label={thingName(item.name)}>
      <div class="stack none grow">
        <strong class="name">{name}</strong>
        <small>{`${t(`kind-${item.shelf}`)} · ${nameOf(item.player)}`}</small>
      </div>
      <button disabled={keeping.isBusy} onClick={() => void keeping.run(keep())}>
        {isKept && <Icon name="tick" />}
        {t(isKept ? 'copy-kept' : 'keep-copy')}
      </button>
      {(item.player === member.id || isOrganiser(member)) && (
        <ConfirmButton
          question={{ title: t('ask-unshare', { name }), text: t('unshare-cost'), yes: t('unshare') }}
          onConfirm={() => void removing.run(clubApi.unshare(club.code, item.id))}
        >
          {t('unshare')}
        </ConfirmButton>
      )}
      <Problem text={keeping.problem ?? removing.problem} />
    </div>
  );
}
