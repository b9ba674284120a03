import { at, patchAt } from '@tabletop-tanks/shared/basics/lists';
import { MAX_TURN_SEATS, type Side } from '@tabletop-tanks/shared/engine/seats';
import { SEAT_KINDS } from '@tabletop-tanks/shared/protocol/room-state';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import { sideLetter } from '../../text/names';
import { Choice, NameInput, Stepper, Toggle } from '../../ui/controls';
import { FRIEND, type SeatPlan } from './launch';
import { offeredTeams } from './refit';

const KINDS = ['here', ...SEAT_KINDS] as const;

interface SeatPlannerProps {
  readonly seats: readonly SeatPlan[];
  readonly maxSeats: number;
  readonly teams?: readonly Side[];
  /** Whether these seats can also play with no teams. */
  readonly mayPlayAlone: boolean;
  readonly onChange: (seats: readonly SeatPlan[]) => void;
  readonly onTeams: (teams: readonly Side[] | undefined) => void;
}

export function SeatPlanner({
  seats,
  maxSeats,
  teams,
  mayPlayAlone,
  onChange,
  onTeams,
}: SeatPlannerProps): VNode {
  const resize = (count: number): void => onChange(range(count).map((seat) => seats[seat] ?? FRIEND));
  const counts = range(maxSeats - 1).map((index) => [index + 2, String(index + 2)] as const);
  const ownSeat = seats.findIndex(({ kind }) => kind === 'here');
  return (
    <>
      {maxSeats > MAX_TURN_SEATS ? (
        <Stepper label={t('players')} value={seats.length} min={2} max={maxSeats} onChange={resize} />
      ) : (
        <Choice label={t('players')} value={seats.length} choices={counts} onChange={resize} />
      )}
      {seats.length > 2 && mayPlayAlone && (
        <Toggle
          label={t('play-in-teams')}
          value={teams !== undefined}
          onChange={(isOn) => onTeams(isOn ? offeredTeams(seats) : undefined)}
        />
      )}
      {seats.map(({ kind, name }, seat) => (
        <div key={seat} class="row planned-seat">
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
          {teams && (
            <Choice
              isBare
              label={t('team-of', { number: seat + 1 })}
              value={at(teams, seat)}
              choices={[0, 1].map((side) => [side, sideLetter(side)] as const)}
              onChange={(side) => onTeams(teams.with(seat, side))}
            />
          )}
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
