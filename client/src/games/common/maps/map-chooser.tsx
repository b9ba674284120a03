import type { Game } from '@tabletop-tanks/shared/engine/game';
import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import type { NamedMap } from '@tabletop-tanks/shared/engine/maps';
import type { TextFile } from '@tabletop-tanks/shared/files/content';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { uniqBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { t } from '../../../text';
import { say } from '../../../text/translate';
import { Problem } from '../../../ui/controls/fields';
import { FileButton, useDroppedFile } from '../../../ui/controls/file-button';
import { Gallery } from '../../../ui/controls/gallery';
import type { MapAppearance } from './editor';
import { mapShelf, mapsOf, openMap, readMap } from './saved-maps';

interface MapChooserProps<GameMap extends NamedMap> {
  readonly module: Pick<GameCore, 'maps' | 'catalogue'> & { readonly rules: Pick<Game, 'id'> };
  readonly look: MapAppearance<GameMap>;
  readonly label: string;
  readonly shipped: readonly GameMap[];
  readonly chosen: GameMap;
  /** Called with the new value of the `map` option. */
  readonly onChoose: (map: unknown) => void;
}

/** A gallery of the built-in maps, the player's saved maps, and any just opened from a file. */
export function MapChooser<GameMap extends NamedMap>({
  module,
  look,
  label,
  shipped,
  chosen,
  onChoose,
}: MapChooserProps<GameMap>): VNode {
  const { maps: format, rules } = module;
  const [notes, setNotes] = useState<readonly Refusal[]>([]);
  const [opened, setOpened] = useState<readonly NamedMap[]>([]);
  const kept = mapShelf.items.value;
  const chosenId = format.write(chosen);
  const items = useMemo(() => {
    const own = mapsOf(rules.id)
      .map(({ text }) => readMap(module, text))
      .flatMap((read) => (read.ok ? [read.value.map] : []));
    const all = ([...shipped, ...own, ...opened, chosen] as GameMap[]).map((map) => ({
      map,
      id: format.write(map),
      name: look.name(map),
      note: look.note(map),
      art: look.art(map),
    }));
    return uniqBy(all, ({ id }) => id);
  }, [shipped, kept, opened, chosenId]);

  const open = (source: TextFile): void => {
    const read = openMap(module, source);
    setNotes(read.ok ? read.value.warnings : [read.error]);
    if (!read.ok) return;
    setOpened([...opened, read.value.map]);
    onChoose(format.request(read.value.map));
  };
  useDroppedFile(open);
  const choose = (id: string): void => {
    setNotes([]);
    for (const item of items) if (item.id === id) onChoose(format.request(item.map));
  };
  return (
    <>
      <div class="row wrap">
        <h2 class="grow">{label}</h2>
        <Link href={`/editor/${rules.id}`} class="button">
          {t('draw-map')}
        </Link>
        <FileButton label={t('own-map')} onRead={open} />
      </div>
      <Problem text={notes.map((note) => say(note, module)).join('\n')} />
      <Gallery label={label} items={items} chosen={chosenId} onChoose={choose} />
    </>
  );
}
