import { computed, useComputed, type ReadonlySignal } from '@preact/signals';
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Session } from '../../data/session/session';
import { hidesDoodles } from '../../data/storage/preferences';

/** By seat, the doodle to show, or the empty string. */
type Doodles = ReadonlySignal<readonly string[]>;

const CurrentDoodles = createContext<Doodles>(computed(() => []));

interface Props {
  readonly session: Session;
  /** Replaces the device's own setting. */
  readonly showsOthers?: () => boolean;
  readonly children: ComponentChildren;
}

/** Gives each `Emblem` and board inside the doodles of this match's seats. */
export function SeatDoodles({ session, showsOthers = () => !hidesDoodles.value, children }: Props): VNode {
  // Going through a string stops other changes to the room from redrawing every tank.
  const joined = useComputed(() =>
    session.room.value?.seats
      .map(({ doodle }, seat) => (showsOthers() || session.role.value.seats.includes(seat) ? doodle : ''))
      .join(),
  );
  const doodles = useComputed(() => joined.value?.split(',') ?? []);
  return <CurrentDoodles.Provider value={doodles}>{children}</CurrentDoodles.Provider>;
}

export function useDoodles(): Doodles {
  return useContext(CurrentDoodles);
}
