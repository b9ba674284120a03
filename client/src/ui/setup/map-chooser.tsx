import { phrase, type FileContent, type GameModule, type Refusal, type Result } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { say } from '../../text/names';
import { Problem } from '../parts/fields';
import { FileButton } from '../parts/file-button';
import { Gallery, type GalleryItem } from '../parts/gallery';

interface MapChooserProps {
  readonly module: GameModule;
  readonly label: string;
  readonly items: readonly GalleryItem[];
  readonly chosen: string;
  /** Gets an item's id, or the content of a map file. */
  readonly onChoose: (map: unknown) => void;
}

export function MapChooser({ module, label, items, chosen, onChoose }: MapChooserProps): VNode {
  const [notes, setNotes] = useState<readonly Refusal[]>([]);
  const open = (file: Result<FileContent, Refusal>): void => {
    const report = file.ok ? module.checkFile(file.value) : file;
    const isMap = report?.ok && report.value.facts.kind === 'map';
    setNotes(isMap ? report.value.warnings : [report?.ok === false ? report.error : phrase('file-not-map')]);
    if (isMap && file.ok) onChoose('text' in file.value ? file.value.text : file.value.json);
  };
  const choose = (id: string): void => {
    setNotes([]);
    if (id !== chosen) onChoose(id);
  };
  return (
    <>
      <div class="row spread">
        <h2>{label}</h2>
        <FileButton label={t('own-map')} onRead={open} />
      </div>
      <Problem text={notes.map((note) => say(note, module)).join(' ')} />
      <Gallery label={label} items={items} chosen={chosen} onChoose={choose} />
    </>
  );
}

/** The shipped maps, and the chosen one after them if it came from a file. */
export function withOwnMap<GameMap>(
  shipped: Readonly<Record<string, GameMap>>,
  map: GameMap,
): { maps: [string, GameMap][]; chosen: string } {
  const maps = Object.entries(shipped);
  const [chosen] = maps.find(([, candidate]) => candidate === map) ?? [];
  return chosen === undefined ? { maps: [...maps, ['own', map]], chosen: 'own' } : { maps, chosen };
}
