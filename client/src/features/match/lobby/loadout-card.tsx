import { at, type Seat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../text';
import { seatName } from '../../../text/names';
import { Emblem } from '../../../games/common/emblem';
import type { MatchProps } from '../../battle/live/props';

/** Asks each player at this device in turn to choose a loadout. */
export function LoadoutCard({ session, view, room, live }: MatchProps): VNode | null {
  const [changing, setChanging] = useState<Seat | null>(null);
  const ownSeats = session.role.value.seats;
  if (!view.loadoutPicker || room.resumed || ownSeats.length === 0) return null;
  const nameOf = (seat: Seat): string => seatName(at(room.seats, seat));
  const seat = ownSeats.find((own) => own === changing || !at(room.seats, own).ready);

  if (seat === undefined) {
    return (
      <section class="card stack">
        {ownSeats.map((own) => (
          <div key={own} class="row spread">
            <strong class="name">{t('chosen-for', { name: nameOf(own) })}</strong>
            <button onClick={() => setChanging(own)}>{t('change-choice')}</button>
          </div>
        ))}
      </section>
    );
  }
  const onPick = (loadout: unknown): void => {
    session.ready(seat, loadout);
    setChanging(null);
  };
  return (
    <section key={seat} class="card stack">
      <h2 class="row">
        <Emblem seat={seat} />
        <span class="name">{t('choosing-for', { name: nameOf(seat) })}</span>
      </h2>
      {view.loadoutPicker({ options: live.options, seat, onPick })}
    </section>
  );
}
