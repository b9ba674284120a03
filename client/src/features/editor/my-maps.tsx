import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import type { NamedMap } from '@tabletop-tanks/shared/engine/maps';
import type { TextFile } from '@tabletop-tanks/shared/files/content';
import { makeFragment } from '@tabletop-tanks/shared/files/link';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import * as z from 'zod';
import { shareUrl } from '../../data/net/share-url';
import { useDraft } from '../../data/storage/slot';
import { mapShelf, mapsOf } from '../../games/common/maps/saved-maps';
import { t } from '../../text';
import {
  ConfirmButton,
  CopyField,
  deleteQuestion,
  downloadText,
  FileButton,
  Gallery,
  Problem,
  useLoaded,
} from '../../ui/controls';
import type { Workspace } from './workspace';

export function MyMaps({ workspace, onDone }: { workspace: Workspace; onDone: () => void }): VNode {
  const { view, editor, module } = workspace;
  const typed = useDraft(`pasted-map:${module.rules.id}`, z.string());
  const pasted = typed.value ?? '';
  const items = useMemo(
    () =>
      workspace.kept.map(({ id, map }) => ({
        id,
        map,
        name: view.mapAppearance.name(map),
        note: view.mapAppearance.note(map),
        art: view.mapAppearance.art(map),
      })),
    [mapShelf.items.value],
  );
  const hasUnreadable = mapShelf.hasUnreadable || items.length < mapsOf(module.rules.id).length;
  const begin = (map: NamedMap, id?: string): void => {
    // Reopening the current map would clear its undo history.
    if (id !== workspace.current.value.id) workspace.begin(map, id);
    onDone();
  };
  const open = (source: TextFile | string): void => {
    if (!workspace.open(source)) return;
    if (source === pasted) typed.clear();
    onDone();
  };
  const { id: current } = workspace.current.value;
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
          <ConfirmButton
            class="danger"
            question={deleteQuestion(view.mapAppearance.name(workspace.doc.map.value))}
            onConfirm={() => workspace.discard()}
          >
            {t('delete-map')}
          </ConfirmButton>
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
      <Problem text={workspace.notes.value} />
    </>
  );
}

export function ShareMap({ module: { maps, rules }, map }: { module: GameCore; map: NamedMap }): VNode {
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
