import { at } from '@tabletop-tanks/shared/basics/lists';
import { sideOf, teamsAmong, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { range, sortBy } from 'es-toolkit';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import { seatNames, sideLetter } from '../../text/names';
import { Icon } from '../../ui/controls';
import type { IconName } from '../../ui/controls/icon';
import { handicapInWords } from '../setup/handicaps';
import { orderedSeats } from './party/readiness';
import { scoreboardOf } from './party/scoreboard';
import { SeatMarks } from './party/seat-marks';
import { seatsOnScreen, type ShownMatch } from './shown-match';
import { sideColours } from './side-colours';

function HandicapMark({ text }: { text: string }): VNode | null {
  return text ? (
    <span class="handicap" role="img" title={text} aria-label={text}>
      <Icon name="scales" />
    </span>
  ) : null;
}

/** A name that does not fit loses its middle, since its last word or number is often what tells two apart. */
function SeatName({ name }: { name: string }): VNode {
  const split = name.search(/\s\S+$|\d{1,3}\u2069?$/);
  const [start, end] = split > 1 ? [name.slice(0, split), name.slice(split)] : [name, ''];
  return (
    <strong dir="auto" title={name}>
      <span class="name">{start}</span>
      {end && <span class="name end">{end}</span>}
    </strong>
  );
}

/** A counter that rolls to its new value. With no `unit` it counts points. */
function Score({ value, unit }: { value: number; unit?: IconName }): VNode {
  const change = useRef({ value, way: '' });
  if (value !== change.current.value)
    change.current = { value, way: value > change.current.value ? 'up' : 'down' };
  return (
    <span key={value} class={`counter of-${unit ?? 'points'} ${change.current.way}`}>
      {unit && <Icon name={unit} />}
      <b>{value}</b>
      {!unit && <small>{t('points-unit')}</small>}
    </span>
  );
}

export function Players({
  shown,
  seatNote,
}: {
  shown: ShownMatch;
  seatNote?: (seat: Seat) => ComponentChildren;
}): VNode {
  const { view, timeline, seats, options, ownSeats } = shown;
  const state = timeline.playback.state.value;
  const [toAct, scoreboard] = [view.module.rules.toAct(state), scoreboardOf(view, state)];
  const litSeats = state.party
    ? (orderedSeats(shown) ?? [])
    : toAct.filter((seat) => !at(seats, seat).ordered);
  const contenders = view.module.rules.contenders(state);
  const names = seatNames(seatsOnScreen(shown));
  // Partners share a row.
  const order = sortBy(teamsAmong(state, range(seats.length)), [({ length }) => -length]).flat();
  return (
    <ul
      class={['players', seats.length > 2 && 'many', seats.length > 4 && 'crowd'].filter(Boolean).join(' ')}
      aria-label={t('players')}
      style={{ '--pairs': Math.ceil(seats.length / 2) }}
    >
      {order.map((seat) => (
        <li
          key={seat}
          class={contenders.includes(seat) ? 'player' : 'player out'}
          data-bot={(state.party && at(seats, seat).name === '') || undefined}
          aria-current={litSeats.includes(seat)}
          style={sideColours(seat)}
        >
          <Emblem seat={seat} />
          <div class="who">
            <SeatName name={at(names, seat)} />
            <div class="standing">
              {state.sides && (
                <span class="unseen">{t('team', { team: sideLetter(sideOf(state, seat)) })}</span>
              )}
              {ownSeats.includes(seat) && <small class="you">{t('you')}</small>}
              {!state.party && view.seatStatus(state, seat)}
              {seatNote?.(seat)}
              {options && <HandicapMark text={handicapInWords(view, options, seat)} />}
            </div>
          </div>
          <SeatMarks shown={shown} seat={seat} />
          <Score value={Math.round(scoreboard.score(state, seat))} unit={scoreboard.unit} />
        </li>
      ))}
    </ul>
  );
}
