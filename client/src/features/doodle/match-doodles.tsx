// A match's controls for doodles, in its lobby and its menu.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { clearDoodleRefusal, setDoodleRefusal } from '@tabletop-tanks/shared/match/permissions';
import type { VNode } from 'preact';
import { saveOwnDoodle } from '../../data/player/doodle';
import { hidesDoodles } from '../../data/storage/preferences';
import { Emblem } from '../../games/common/emblem';
import { t as common } from '../../text';
import { seatNames } from '../../text/names';
import { say } from '../../text/translate';
import { ConfirmButton, Toggle } from '../../ui/controls';
import type { MatchProps } from '../battle/live/props';
import { DoodleButton } from './doodle-button';
import { t } from './text';

type SeatProps = MatchProps & { readonly seat: Seat };

/** A button for each person at this device. */
export function DoodleButtons(props: MatchProps): VNode | null {
  const { seats } = props.role;
  if (seats.length === 0) return null;
  const refusal = seats.map((seat) => setDoodleRefusal(props, seat)).find(Boolean);
  if (refusal) return <small>{say(refusal)}</small>;
  return (
    <div class="row wrap fill">
      {seats.map((seat) => (
        <SeatButton key={seat} {...props} seat={seat} />
      ))}
    </div>
  );
}

function SeatButton({ session, room, role, seat }: SeatProps): VNode {
  const isOwn = seat === session.role.value.ownSeat;
  const save = (doodle: string): boolean => {
    if (isOwn) saveOwnDoodle(doodle);
    // `useOwnDoodle` sends one's own doodle, now or on reconnecting, but not to a finished match.
    return (isOwn && room.phase !== 'finished') || session.send('setDoodle', { seat, doodle });
  };
  const name = at(seatNames(room.seats), seat);
  const label = isOwn && role.seats.length === 1 ? t('draw') : t('draw-for', { name });
  return <DoodleButton label={label} seat={seat} doodle={at(room.seats, seat).doodle} save={save} />;
}

/** Lets anyone hide the other players' doodles, and a host clear them. */
export function OthersDoodles(props: MatchProps): VNode | null {
  const { room, role } = props;
  const seats = room.seats.flatMap(({ doodle }, seat) =>
    doodle && !role.seats.includes(seat) ? [seat] : [],
  );
  if (seats.length === 0) return null;
  return (
    <details>
      <summary>{t('others')}</summary>
      <div class="stack tight">
        <Toggle
          label={common('hide-doodles')}
          value={hidesDoodles.value}
          onChange={(isOn) => (hidesDoodles.value = isOn)}
        />
        {seats
          .filter((seat) => !clearDoodleRefusal(props, seat))
          .map((seat) => (
            // The key closes the question if someone else takes the seat.
            <ClearRow key={`${seat} ${at(room.seats, seat).name}`} {...props} seat={seat} />
          ))}
      </div>
    </details>
  );
}

function ClearRow({ session, room, seat }: SeatProps): VNode {
  const name = at(seatNames(room.seats), seat);
  return (
    <div class="row">
      <Emblem seat={seat} />
      <span class="name grow">{name}</span>
      <ConfirmButton
        class="danger"
        aria-label={t('clear-one', { name })}
        question={{ title: t('ask-clear', { name }), text: t('clear-cost'), yes: t('really-clear') }}
        onConfirm={() => session.send('clearDoodle', { seat })}
      >
        {t('clear')}
      </ConfirmButton>
    </div>
  );
}
