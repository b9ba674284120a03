import { at } from '@tabletop-tanks/shared/basics/lists';
import { leadersOf } from '@tabletop-tanks/shared/engine/ending';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import type { ComponentChildren, VNode } from 'preact';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import { seatNames } from '../../text/names';
import { PartyHeading } from './party/banner';
import { scoreboardOf, stateOfRound } from './party/scoreboard';
import { asRuled, reasonInWords, resultInWords } from './result';
import { seatsOnScreen, type ShownMatch } from './shown-match';
import { sideColours } from './side-colours';

/** Where several seats act at once, the viewer's own until its order is in, and then one that is still awaited. */
function seatNamed({ view, timeline, seats, ownSeats }: ShownMatch): Seat {
  const toAct = view.module.rules.toAct(timeline.playback.state.value);
  const awaited = toAct.filter((seat) => !at(seats, seat).ordered);
  return awaited.find((seat) => ownSeats.includes(seat)) ?? awaited[0] ?? at(toAct, 0);
}

/** Says whose turn it is in the state on screen, or how the match ended. */
function Banner({ shown }: { shown: ShownMatch }): VNode {
  const { view, timeline, seats, ownSeats } = shown;
  const state = timeline.playback.state.value;
  const onBoard = view.module.rules.outcome(state);
  if (onBoard) {
    const outcome = asRuled(shown, onBoard);
    return (
      <div class="banner result" aria-live="polite" aria-atomic="true">
        <h1 class="turn">
          {outcome.result === 'win' &&
            leadersOf(outcome).map((winner) => <Emblem key={winner} seat={winner} />)}
          <span class="name">{resultInWords(shown, outcome)}</span>
        </h1>
        <small class="reason">{reasonInWords(shown, outcome)}</small>
      </div>
    );
  }
  if (state.party)
    return (
      <div class="banner" aria-live="polite" aria-atomic="true">
        <PartyHeading shown={shown} />
      </div>
    );
  const seat = seatNamed(shown);
  const occupants = seatsOnScreen(shown);
  const name = at(seatNames(occupants), seat);
  const isOwn = timeline.cursor.value === null && ownSeats.includes(seat) && at(seats, seat).kind === 'human';
  const ownTurn = ownSeats.length > 1 ? 'named-turn' : 'your-turn';
  const otherTurn = isOpenSeat(at(occupants, seat)) ? 'nobodys-turn' : 'their-turn';
  // Use the same element as for a result: screen readers do not announce a replaced live region.
  return (
    <div class="banner" aria-live="polite" aria-atomic="true">
      <h1 class={isOwn ? 'turn own' : 'turn'}>
        <Emblem seat={seat} />
        <span class="name">{t(isOwn ? ownTurn : otherTurn, { name })}</span>
      </h1>
    </div>
  );
}

/** The banner in the colours of the side that it names, with the round and anything else that counts down. */
export function TurnBar({ shown, children }: { shown: ShownMatch; children?: ComponentChildren }): VNode {
  const { view, timeline } = shown;
  const state = timeline.playback.state.value;
  const onBoard = view.module.rules.outcome(state);
  const outcome = onBoard && asRuled(shown, onBoard);
  const [seat = null] = outcome
    ? outcome.result === 'win'
      ? leadersOf(outcome)
      : []
    : state.party
      ? shown.ownSeats
      : [seatNamed(shown)];
  const round = !outcome && scoreboardOf(view, stateOfRound(timeline.playback)).round?.(state);
  return (
    <div class="turn-bar" style={sideColours(seat)}>
      <Banner shown={shown} />
      {round && <small class="round">{t('round-of', round)}</small>}
      {children}
    </div>
  );
}
