import { at } from '@tabletop-tanks/shared/basics/lists';
import {
  compareSeats,
  crownedSeats,
  placeOf,
  teamTotal,
  type Scored,
} from '@tabletop-tanks/shared/engine/party';
import { teamOf, teamsAmong } from '@tabletop-tanks/shared/engine/seats';
import { range, sumBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { Emblem } from '../../../games/common/emblem';
import { t } from '../../../text';
import { seatNames, teamNames } from '../../../text/names';
import { Icon } from '../../../ui/controls';
import { seatsOnScreen, type ShownMatch } from '../shown-match';
import { sideColours } from '../side-colours';
import './party.css';
import { signed } from './points';

/** The sides' scores in order. With `scored`, the rows show their gains, and slide to new places as the scores change. */
export function Standings({ shown, scored }: { shown: ShownMatch; scored?: Scored }): VNode {
  const state = shown.timeline.playback.state.value;
  const names = seatNames(seatsOnScreen(shown));
  // A side goes by its first seat.
  const sides = teamsAmong(state, range(names.length)).map((team) => at(team, 0));
  const ranking = sides.toSorted((a, b) => compareSeats(state, a, b));
  const most = Math.max(1, ...sides.map((seat) => teamTotal(state, seat)));
  const columns = state.sides ? 1 : 2;
  return (
    <ol
      class={scored ? 'standings climbing' : 'standings final'}
      aria-label={t('scores')}
      style={{ '--rows': scored ? sides.length : Math.ceil(sides.length / columns) }}
    >
      {(scored ? sides : ranking).map((seat) => {
        const [team, score] = [teamOf(state, seat), teamTotal(state, seat)];
        const gain = sumBy(team, (member) => scored?.points[member] ?? 0);
        return (
          <li
            key={seat}
            class={team.some((member) => shown.ownSeats.includes(member)) ? 'own' : undefined}
            style={{ ...sideColours(seat), '--row': ranking.indexOf(seat), '--share': score / most }}
          >
            {!scored && <small>{placeOf(state, seat)}</small>}
            {team.map((member) => (
              <Emblem key={member} seat={member} />
            ))}
            <span class="name">{teamNames(state, names, seat)}</span>
            {scored && team.some((member) => crownedSeats(state).includes(member)) && <Icon name="crown" />}
            {gain !== 0 && <em class={gain < 0 ? 'loss' : undefined}>{signed(gain)}</em>}
            <b>{score}</b>
          </li>
        );
      })}
    </ol>
  );
}
