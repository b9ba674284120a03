import { at, patchAt, SEAT_KINDS } from '@tabletop-tanks/shared';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { Choice, NameInput } from '../../kit/controls';
import { t } from '../../text';
import { Emblem } from '../frame/emblem';
import type { SeatPlan } from './launch';

const KINDS = ['here', ...SEAT_KINDS] as const;

interface SeatPlannerProps {
  readonly seats: readonly SeatPlan[];
  readonly maxSeats: number;
  readonly onChange: (seats: readonly SeatPlan[]) => void;
}

export function SeatPlanner({ seats, maxSeats, onChange }: SeatPlannerProps): VNode {
  const resize = (count: number): void =>
    onChange(range(count).map((seat) => seats[seat] ?? { kind: 'human', name: '' }));
  const counts = range(maxSeats - 1).map((index) => [index + 2, String(index + 2)] as const);
  const ownSeat = seats.findIndex(({ kind }) => kind === 'here');
  return (
    <>
      {counts.length > 1 ? (
        <Choice label={t('players')} value={seats.length} choices={counts} onChange={resize} />
      ) : (
        <h2>{t('players')}</h2>
      )}
      {seats.map(({ kind, name }, seat) => (
        <div key={seat} class="row">
          <Emblem seat={seat} />
          <select
            aria-label={t('seat-number', { number: seat + 1 })}
            value={kind}
            onChange={(event) =>
              onChange(patchAt(seats, seat, { kind: at(KINDS, event.currentTarget.selectedIndex) }))
            }
          >
            {KINDS.map((option) => (
              <option key={option} value={option}>
                {t(`kind-${option}`)}
              </option>
            ))}
          </select>
          {kind === 'here' && (
            <NameInput
              label={seat === ownSeat ? t('your-name') : t('name-for-seat', { number: seat + 1 })}
              value={name}
              onChange={(typed) => onChange(patchAt(seats, seat, { name: typed }))}
            />
          )}
        </div>
      ))}
    </>
  );
}
