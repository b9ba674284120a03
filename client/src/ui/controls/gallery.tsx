import type { VNode } from 'preact';
import type { Art } from '../canvas';
import { Picture } from './picture';

interface GalleryItem {
  readonly id: string;
  readonly name: string;
  readonly note: string;
  readonly art: Art;
}

interface GalleryProps {
  readonly label: string;
  readonly items: readonly GalleryItem[];
  readonly chosen: string | undefined;
  readonly onChoose: (id: string) => void;
}

export function Gallery({ label, items, chosen, onChoose }: GalleryProps): VNode {
  return (
    <div class="gallery" role="group" aria-label={label}>
      {items.map(({ id, name, note, art }) => (
        <button key={id} type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          <Picture art={art} pixels={320} />
          <bdi>{name}</bdi>
          <small>{note}</small>
        </button>
      ))}
    </div>
  );
}
