import { nameSchema, UNTITLED, type GameId } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadView } from '../../games/registry';
import { readMap } from '../../kit/maps/kept-maps';
import { randomHex } from '../../storage/credentials';
import { t } from '../../text';
import { gameName } from '../../text/names';
import { say } from '../../text/translate';
import { usePageKeys } from '../frame/keys-help';
import { Dialog } from '../../kit/controls/dialog';
import { NameInput, Problem, Select } from '../../kit/controls/fields';
import { useDroppedFile } from '../../kit/controls/file-button';
import { IconButton } from '../../kit/controls/icon';
import { LoadingPage, Page } from '../frame/page';
import { useFragment } from '../../kit/links/use-fragment';
import { useLoaded } from '../../kit/controls/use-loaded';
import { PlayBotButton } from '../setup/launcher';
import { Drafts, problemsOf } from './workspace';
import { DrawingBoard } from './drawing-board';
import './editor.css';
import { Fairness } from './fairness';
import { MyMaps, ShareMap } from './my-maps';

export function EditorPage({ game }: { game: GameId }): VNode {
  const drafts = useLoaded(async () => {
    const view = await loadView(game);
    return new Drafts(view, await view.editor());
  });
  return drafts ? <Editor drafts={drafts} /> : <LoadingPage />;
}

function useShortcuts(drafts: Drafts): void {
  useEffect(() => {
    const isTyping = ({ target }: Event): boolean =>
      target instanceof Element && target.matches('input, textarea');
    const press = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (isTyping(event) || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      drafts.desk.travel(key === 'y' || event.shiftKey ? 1 : -1);
    };
    const paste = (event: ClipboardEvent): void => {
      if (!isTyping(event)) drafts.open(event.clipboardData?.getData('text') ?? '');
    };
    window.addEventListener('keydown', press);
    window.addEventListener('paste', paste);
    return () => {
      window.removeEventListener('keydown', press);
      window.removeEventListener('paste', paste);
    };
  }, [drafts]);
}

function Editor({ drafts }: { drafts: Drafts }): VNode {
  const { view, module, editor, desk } = drafts;
  const [open, setOpen] = useState<'my-maps' | 'share-map' | 'is-it-fair' | null>(null);
  const [seed, setSeed] = useState('');
  const toolkit = useMemo(() => editor.createToolkit(desk), [desk]);
  useEffect(() => drafts.autosave(), [drafts]);
  useShortcuts(drafts);
  usePageKeys(() => [
    ['Ctrl Z', t('undo')],
    ['Ctrl Y', t('redo')],
    ['Ctrl V', t('read-pasted')],
  ]);
  useDroppedFile((bytes) => drafts.open(bytes));
  useFragment('map', (content) =>
    content.ok ? drafts.open(content.value) : (drafts.notes.value = content.error),
  );

  const map = desk.map.value;
  const playable = useMemo(() => readMap(module, module.maps.write(map)), [map]);
  const request = playable.ok
    ? { ...editor.trialOptions?.(map), map: module.maps.request(playable.value.map) }
    : null;
  const rename = (name: string): void => {
    if (name.trim() === '' || nameSchema.safeParse(name).success) desk.rename(name);
  };
  const surprise = (text: string): void => {
    setSeed(text);
    drafts.surprise(text);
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
      <DrawingBoard desk={desk} toolkit={toolkit} look={view.mapLook} />
      <div class="side">
        <section class="stack editor">
          <h1>{title}</h1>
          <Problems drafts={drafts} />
          {toolkit.panel()}
          <div class="row">
            <IconButton
              icon="undo"
              repeats
              label={t('undo')}
              disabled={!desk.canUndo}
              onClick={() => desk.travel(-1)}
            />
            <IconButton
              icon="redo"
              repeats
              label={t('redo')}
              disabled={!desk.canRedo}
              onClick={() => desk.travel(1)}
            />
            <Select
              label={t('symmetry')}
              isBare
              value={desk.symmetry.value}
              choices={editor.symmetries.map((symmetry) => [symmetry, t(`symmetry-${symmetry}`)] as const)}
              onChange={(symmetry) => (desk.symmetry.value = symmetry)}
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
              <PlayBotButton module={module} request={request} level="easy" label={t('test-match')} />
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
          {open === 'my-maps' && <MyMaps drafts={drafts} onDone={close} />}
          {open === 'share-map' && <ShareMap module={module} map={map} />}
          {open === 'is-it-fair' && (
            <Fairness module={module} request={request} places={editor.places(map)} />
          )}
        </Dialog>
      )}
    </Page>
  );
}

/** A component of its own, because it changes with every move of the hand. */
function Problems({ drafts: { module, desk, notes } }: { drafts: Drafts }): VNode {
  const problems = problemsOf(module, desk.shown.value).map((problem) => say(problem, module));
  return <Problem text={[notes.value, desk.objection.value, ...problems].filter(Boolean).join('\n')} />;
}
