import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { nameSchema, UNTITLED } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { randomHex } from '../../data/storage/random-hex';
import { readMap } from '../../games/common/maps/saved-maps';
import { gameName, loadView } from '../../games/registry';
import { t } from '../../text';
import { say } from '../../text/translate';
import {
  Dialog,
  IconButton,
  latinKey,
  NameInput,
  Problem,
  Select,
  useDroppedFile,
  useLoaded,
  useWindowEvent,
} from '../../ui/controls';
import { usePageKeys } from '../../ui/keys-help';
import { useFragment, usePastedText } from '../../ui/links';
import { LoadingPage, Page } from '../../ui/page';
import { PlayBotButton } from '../setup/launcher';
import { DrawingBoard } from './drawing-board';
import './editor.css';
import { Fairness } from './fairness';
import { MyMaps, ShareMap } from './my-maps';
import { problemsOf, Workspace } from './workspace';

export function EditorPage({ game }: { game: GameId }): VNode {
  const workspace = useLoaded(async () => {
    const view = await loadView(game);
    return new Workspace(view, await view.editor());
  });
  return workspace ? <Editor workspace={workspace} /> : <LoadingPage />;
}

function Editor({ workspace }: { workspace: Workspace }): VNode {
  const { view, module, editor, doc } = workspace;
  const [open, setOpen] = useState<'my-maps' | 'share-map' | 'is-it-fair' | null>(null);
  const [seed, setSeed] = useState('');
  const toolkit = useMemo(() => editor.createToolkit(doc), [doc]);
  useEffect(() => workspace.autosave(), [workspace]);
  useWindowEvent('keydown', (event) => {
    const key = latinKey(event);
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    workspace.doc.travel(key === 'y' || event.shiftKey ? 1 : -1);
  });
  usePageKeys(() => [
    ['Tab', t('draw-by-keys')],
    ['Ctrl Z', t('undo')],
    ['Ctrl Y', t('redo')],
    ['Ctrl V', t('read-pasted')],
  ]);
  useDroppedFile((source) => workspace.open(source));
  usePastedText((source) => workspace.open(source));
  useFragment('map', (link) => workspace.open(link));

  const map = doc.map.value;
  const playable = useMemo(() => readMap(module, module.maps.write(map)), [map]);
  const request = playable.ok
    ? { ...editor.trialOptions?.(map), map: module.maps.request(playable.value.map) }
    : null;
  const rename = (name: string): void => {
    if (name.trim() === '' || nameSchema.safeParse(name).success) doc.rename(name);
  };
  const surprise = (text: string): void => {
    setSeed(text);
    workspace.surprise(text);
  };
  const close = (): void => setOpen(null);
  const opens = (dialog: NonNullable<typeof open>, isReady = true): VNode => (
    <button disabled={!isReady} onClick={() => setOpen(dialog)}>
      {t(dialog)}
    </button>
  );
  const title = t('editor-title', { game: gameName(module.rules.id) });
  return (
    <Page title={title} layout="play">
      <DrawingBoard doc={doc} toolkit={toolkit} look={view.mapAppearance} coordinates={view.coordinates} />
      <div class="side">
        <section class="stack editor">
          <h1>{title}</h1>
          <Problems workspace={workspace} />
          {toolkit.panel()}
          <div class="row">
            <IconButton
              icon="undo"
              repeats
              label={t('undo')}
              disabled={!doc.canUndo}
              onClick={() => doc.travel(-1)}
            />
            <IconButton
              icon="redo"
              repeats
              label={t('redo')}
              disabled={!doc.canRedo}
              onClick={() => doc.travel(1)}
            />
            <Select
              label={t('symmetry')}
              isBare
              value={doc.symmetry.value}
              choices={editor.symmetries.map((symmetry) => [symmetry, t(`symmetry-${symmetry}`)] as const)}
              onChange={(symmetry) => (doc.symmetry.value = symmetry)}
            />
          </div>
          <div class="row">
            <button onClick={() => surprise(randomHex().slice(0, 5))}>{t('surprise')}</button>
            <input
              type="text"
              placeholder={t('seed')}
              aria-label={t('seed')}
              value={seed}
              onChange={(event) => surprise(event.currentTarget.value)}
            />
          </div>
          <div class="row">
            <NameInput
              label={t('map-name')}
              value={map.name === UNTITLED ? '' : map.name}
              onChange={rename}
            />
          </div>
          <div class="row wrap fill">
            {request ? (
              <PlayBotButton view={view} request={request} level="easy" label={t('test-match')} />
            ) : (
              <button disabled>{t('test-match')}</button>
            )}
            {opens('is-it-fair', request !== null)}
            {opens('share-map', request !== null)}
            {opens('my-maps')}
          </div>
        </section>
      </div>
      {open && (
        <Dialog title={t(open)} onClose={close}>
          {open === 'my-maps' && <MyMaps workspace={workspace} onDone={close} />}
          {open === 'share-map' && <ShareMap module={module} map={map} />}
          {open === 'is-it-fair' && (
            <Fairness view={view} map={map} request={request} maxSeats={editor.maxSeats(map)} />
          )}
        </Dialog>
      )}
    </Page>
  );
}

/** A separate component, because it renders again at every step of a drag. */
function Problems({ workspace: { module, doc, notes } }: { workspace: Workspace }): VNode {
  const problems = problemsOf(module, doc.shown.value).map((problem) => say(problem, module));
  return <Problem text={[notes.value, doc.objection.value, ...problems].filter(Boolean).join('\n')} />;
}
