import { PENCILS } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { isDefender } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import {
  pencilSchema,
  type Options,
  type Pencil,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import type { VNode } from 'preact';
import { Picture } from '../../ui/controls';
import type { PickerProps } from '../common/game-view';
import { pencilArt } from './art/pencil';
import { t } from './text';

const choices = pencilSchema.options.map((pencil) => ({ pencil, art: pencilArt(pencil) }));

export function PencilPicker({ options, seat, onPick }: PickerProps<Options, Pencil>): VNode {
  const defends = isDefender(options, seat);
  return (
    <>
      <p>{t(defends ? 'defender-pencil' : 'pick-pencil')}</p>
      <div class="picks">
        {choices
          .filter(({ pencil }) => !defends || pencil === 'long')
          .map(({ pencil, art }) => (
            <button key={pencil} class="pencil-pick" onClick={() => onPick(pencil)}>
              <Picture art={art} pixels={600} />
              {t(pencil)}
              <small>{t('pencil-note', PENCILS[pencil])}</small>
            </button>
          ))}
      </div>
    </>
  );
}
