import type { VNode } from 'preact';
import { t } from '../../text';
import { Toggle } from '../parts/fields';
import { speakerName } from '../talk/lines';
import type { MatchProps } from './props';

export function HostTools({ session, table }: MatchProps): VNode | null {
  if (!session.standing.value.isHost) return null;
  return (
    <div class="stack tight">
      {!table.public && (
        <Toggle
          label={t('close-to-spectators')}
          value={table.closedToSpectators}
          onChange={(closed) => session.send('setClosed', { closed })}
        />
      )}
      {session.audience.value.map(({ id, name: given }) => {
        const name = speakerName({ author: id, name: given });
        return (
          <div key={id} class="row spread">
            <span class="name">{name}</span>
            <button
              class="danger"
              aria-label={t('remove-one', { name })}
              onClick={() => session.send('removeSpectator', { id })}
            >
              {t('remove')}
            </button>
          </div>
        );
      })}
    </div>
  );
}
