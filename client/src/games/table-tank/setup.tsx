import { phrase, unwrap, type FileContent, type Refusal, type Result } from '@tabletop-tanks/shared';
import {
  boardSize,
  DIE_SIZES,
  MAPS,
  mapWarnings,
  MAX_REVIVALS,
  parseMap,
  tableTank,
  type Options,
} from '@tabletop-tanks/shared/games/table-tank';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t as common } from '../../text';
import { say } from '../../text/names';
import { Choice, Problem, Stepper, Toggle } from '../../ui/parts/fields';
import { FileButton } from '../../ui/parts/file-button';
import { Gallery, type GalleryItem } from '../../ui/parts/gallery';
import type { SetupProps } from '../view';
import { mapArt } from './art/board';
import { t } from './text';

function galleryItem(text: string): GalleryItem & { readonly bases: number } {
  const map = unwrap(parseMap(text));
  return {
    id: text,
    name: map.name,
    note: t('map-note', boardSize(map.board)),
    art: mapArt(map),
    bases: map.bases.length,
  };
}

const shipped = MAPS.map(({ text }) => galleryItem(text));

export function Setup({ options, seatCount, change }: SetupProps<Options>): VNode {
  const [notes, setNotes] = useState<readonly Refusal[]>([]);
  const items = useMemo(() => {
    // On a map for four, bases 1 and 2 are opposite, so it is fair for two as well.
    const fair = shipped.filter(({ bases }) => bases === seatCount || (bases === 4 && seatCount === 2));
    return fair.some(({ id }) => id === options.map) ? fair : [...fair, galleryItem(options.map)];
  }, [seatCount, options.map]);

  const openFile = (file: Result<FileContent, Refusal>): void => {
    if (!file.ok || !('text' in file.value)) {
      setNotes([file.ok ? phrase('file-not-map') : file.error]);
      return;
    }
    const map = parseMap(file.value.text);
    setNotes(map.ok ? mapWarnings(map.value) : [map.error]);
    if (map.ok) change({ map: file.value.text });
  };

  return (
    <>
      <div class="row spread">
        <h2>{t('map')}</h2>
        <FileButton label={common('own-map')} onRead={openFile} />
      </div>
      <Problem text={notes.map((note) => say(note, tableTank)).join(' ')} />
      <Gallery label={t('map')} items={items} chosen={options.map} onChoose={(map) => change({ map })} />
      <Choice
        label={t('die')}
        value={options.die}
        choices={DIE_SIZES.map((die) => [die, t('die-range', { die })] as const)}
        onChange={(die) => change({ die })}
      />
      <Stepper
        label={t('revivals')}
        value={options.revivals}
        min={0}
        max={MAX_REVIVALS}
        onChange={(revivals) => change({ revivals })}
      />
      <Toggle
        label={t('may-end-on-start')}
        value={options.mayEndOnStart}
        onChange={(mayEndOnStart) => change({ mayEndOnStart })}
      />
    </>
  );
}
