import { at } from '@tabletop-tanks/shared/basics/lists';
import { TIMEOUTS_TO_FORFEIT } from '@tabletop-tanks/shared/protocol/room-state';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { IconButton } from '../../../ui/controls';
import type { PlayProps } from '../../battle/live/props';
import './timeout-note.css';

function Note({ name, count }: { name: string | null; count: number }): VNode | null {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  const left = TIMEOUTS_TO_FORFEIT - count;
  return (
    <div class="row tight" role="alert">
      <p class="grow">
        {name && <strong>{name}: </strong>}
        {left > 0 ? t('turn-timed-out', { count }) : t('timed-out-for-good', { count })}{' '}
        {left > 0 && <strong>{t('timeouts-left', { left })}</strong>}
      </p>
      <IconButton icon="close" label={t('close')} onClick={() => setClosed(true)} />
    </div>
  );
}

/** Reports timed-out turns until the player moves again, since they were probably away at the time. */
export function TimeoutNotes({ room, role }: PlayProps): VNode | null {
  if (room.phase !== 'playing' || room.turnSeconds === 0) return null;
  return (
    <div class="timeout-notes">
      {role.seats.map((seat) => {
        const { kind, timeouts } = at(room.seats, seat);
        const name = role.seats.length > 1 ? at(seatNames(room.seats), seat) : null;
        return (
          kind === 'human' &&
          timeouts > 0 && <Note key={`${seat} ${timeouts}`} name={name} count={timeouts} />
        );
      })}
    </div>
  );
}
