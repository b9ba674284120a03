import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../../text';
import type { Art } from '../../../ui/canvas';
import { Picture } from '../../../ui/controls/picture';

interface PaletteProps<Id extends string> {
  readonly chosen: Signal<Id>;
  readonly tools: readonly { readonly id: Id; readonly name: string; readonly art?: Art }[];
}

export function Palette<Id extends string>({ chosen, tools }: PaletteProps<Id>): VNode {
  return (
    <div class="palette" role="group" aria-label={t('tools')}>
      {tools.map(({ id, name, art }) => (
        <button key={id} aria-pressed={id === chosen.value} onClick={() => (chosen.value = id)}>
          {art && <Picture art={art} pixels={64} />}
          {name}
        </button>
      ))}
    </div>
  );
}
