import type { GameModule, NamedMap } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import * as z from 'zod';
import { mapShelf, mapsOf } from '../../kit/maps/kept-maps';
import { makeFragment } from '../../kit/links/fragment';
import { shareUrl } from '../../net/share-url';
import { useDraft } from '../../storage/draft';
import { t } from '../../text';
import { AskingButton, deleteQuestion } from '../../kit/controls/asking-button';
import { CopyField } from '../../kit/controls/copy-field';
import { downloadText } from '../../kit/controls/download';
import { Problem } from '../../kit/controls/fields';
import { FileButton } from '../../kit/controls/file-button';
import { Gallery } from '../../kit/controls/gallery';
import { useLoaded } from '../../kit/controls/use-loaded';
import type { Drafts } from './workspace';

export function MyMaps({ drafts, onDone }: { drafts: Drafts; onDone: () => void }): VNode {
  const { view, editor, module } = drafts;
  const typed = useDraft(`pasted-map:${module.rules.id}`, z.string());
  const pasted = typed.value ?? '';
  const items = useMemo(
    () =>
      drafts.kept.map(({ id, map }) => ({
        id,
        map,
        name: map.name,
        note: view.mapLook.note(map),
        art: view.mapLook.art(map),
      })),
    [mapShelf.items.value],
  );
  const hasUnreadable = mapShelf.hasUnreadable || items.length < mapsOf(module.rules.id).length;
  const begin = (map: NamedMap, id?: string): void => {
    // Opening the same map again would end its undo.
    if (id !== drafts.current.value.id) drafts.begin(map, id);
    onDone();
  };
  const open = (source: Uint8Array | string): void => {
    if (!drafts.open(source)) return;
    if (source === pasted) typed.clear();
    onDone();
  };
  const { id: current } = drafts.current.value;
  return (
    <>
      <p class="muted">{t(items.length > 0 ? 'kept-maps' : 'no-maps')}</p>
      {hasUnreadable && <p class="muted">{t('kept-unreadable')}</p>}
      <Gallery
        label={t('my-maps')}
        items={items}
        chosen={current}
        onChoose={(id) => items.filter((item) => item.id === id).forEach(({ map }) => begin(map, id))}
      />
      <div class="row wrap fill">
        <button onClick={() => begin(editor.blank)}>{t('new-map')}</button>
        <FileButton label={t('own-map')} onRead={open} />
        {items.some(({ id }) => id === current) && (
          <AskingButton
            class="danger"
            question={deleteQuestion(drafts.desk.map.value.name)}
            onConfirm={() => drafts.discard()}
          >
            {t('delete-map')}
          </AskingButton>
        )}
      </div>
      <textarea
        rows={3}
        placeholder={t('paste-map')}
        aria-label={t('paste-map')}
        value={pasted}
        onInput={(event) => typed.write(event.currentTarget.value)}
      />
      {pasted && (
        <button class="primary" onClick={() => open(pasted)}>
          {t('read-pasted')}
        </button>
      )}
      <Problem text={drafts.notes.value} />
    </>
  );
}

export function ShareMap({ module: { maps, rules }, map }: { module: GameModule; map: NamedMap }): VNode {
  const address = useLoaded(() => shareUrl(`editor/${rules.id}`));
  const text = maps.write(map);
  return (
    <>
      <p>{t('share-map-help')}</p>
      {address && <CopyField label={t('map-link')} text={address + makeFragment('map', text)} />}
      <button onClick={() => downloadText(map.name, `map.${maps.extension}`, text)}>{t('save-file')}</button>
    </>
  );
}
