import { unwrap } from '@tabletop-tanks/shared';
import {
  boardSize,
  DIE_SIZES,
  MAPS,
  MAX_REVIVALS,
  parseMap,
  tableTank,
  type Options,
} from '@tabletop-tanks/shared/games/table-tank';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Choice, Stepper, Toggle } from '../../ui/parts/fields';
import type { GalleryItem } from '../../ui/parts/gallery';
import { MapChooser } from '../../ui/setup/map-chooser';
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
  const items = useMemo(() => {
    // On a map for four, bases 1 and 2 are opposite, so it is fair for two as well.
    const fair = shipped.filter(({ bases }) => bases === seatCount || (bases === 4 && seatCount === 2));
    return fair.some(({ id }) => id === options.map) ? fair : [...fair, galleryItem(options.map)];
  }, [seatCount, options.map]);

  return (
    <>
      <MapChooser
        module={tableTank}
        label={t('map')}
        items={items}
        chosen={options.map}
        onChoose={(map) => change({ map })}
      />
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
