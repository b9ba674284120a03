// What the host does to a lobby: starts it with those who are there, adds bots, and changes its size.
import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import { BOT_LEVELS, type BotLevel } from '@tabletop-tanks/shared/engine/bot';
import { sidesFor, teamOf } from '@tabletop-tanks/shared/engine/seats';
import {
  isExpected,
  planSeatCount,
  planStart,
  runLobbyRefusal,
  startingSeats,
} from '@tabletop-tanks/shared/match/lobby-permissions';
import { fixedSeatsRefusal, hasRoom } from '@tabletop-tanks/shared/match/permissions';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../../text';
import { personName } from '../../../text/names';
import { listOf, say } from '../../../text/translate';
import { ConfirmButton, Icon, Select } from '../../../ui/controls';
import type { MatchProps } from '../../battle/live/props';

function StartButton(props: MatchProps & { class?: string }): VNode {
  const { session, view, room, live } = props;
  const plan = planStart(props, session.rules, live.options);
  const expected = room.seats.filter((seat) => isExpected(props, seat)).map(({ name }) => personName(name));
  const note = plan.ok
    ? expected.length > 0 && t('start-without', { names: listOf(expected) })
    : say(plan.error, view.module);
  return (
    <>
      <button class={props.class} disabled={!plan.ok} onClick={() => session.send('start', null)}>
        {plan.ok ? t('start-with', { count: plan.value.origins.length }) : t('start')}
      </button>
      {note && <small>{note}</small>}
    </>
  );
}

/** The bot joins the smallest team. It takes the last free seat there, because a newcomer takes the first. */
function AddBot({ session, room, live }: MatchProps): VNode {
  const [kind, setKind] = useState<BotLevel>('normal');
  const isFree = (seat: number): boolean => isOpenSeat(at(room.seats, seat));
  const free = range(room.seats.length).filter(isFree).reverse();
  const teamSize = (seat: number): number =>
    teamOf(sidesFor(live.options), seat).filter((member) => !isFree(member)).length;
  const add = (): void => {
    if (free.length === 0) session.send('setSeatCount', { count: room.seats.length + 1 });
    session.send('setSeat', { seat: free.length > 0 ? minBy(free, teamSize) : room.seats.length, kind });
  };
  const question = { title: t('ask-bot'), text: t('last-seat-starts'), yes: t('really-bot') };
  return (
    <div class="row add-bot">
      <ConfirmButton data-repeats question={free.length === 1 ? question : null} onConfirm={add}>
        <Icon name="plus" />
        {t('add-bot')}
      </ConfirmButton>
      <Select
        isBare
        label={t('bot-strength')}
        value={kind}
        choices={BOT_LEVELS.map((level) => [level, t(`kind-${level}`)] as const)}
        onChange={setKind}
      />
    </div>
  );
}

export function PartyControls(props: MatchProps): VNode | null {
  if (runLobbyRefusal(props)) return null;
  return (
    <section class="card stack party-controls">
      <StartButton {...props} class="primary large" />
      {props.role.isHost && hasRoom(props.room) && <AddBot {...props} />}
    </section>
  );
}

/** For a match in turns. Offers only the changes that its game and map can seat. */
export function SeatCountControls(props: MatchProps): VNode | null {
  const { session, room, role, live } = props;
  const count = room.seats.length;
  const [mayRemove, mayAdd] = useMemo(
    () =>
      [count - 1, count + 1].map(
        (next) => next >= 2 && planSeatCount(props, session.rules, live.options, next).ok,
      ),
    [room, role, live.options],
  );
  if (runLobbyRefusal(props) || fixedSeatsRefusal(room)) return null;
  const mayStartEarly = room.seats.some(isOpenSeat) && startingSeats(props).length >= 2;
  return (
    <div class="stack tight seat-count">
      {mayStartEarly && <StartButton {...props} class="primary" />}
      <div class="row wrap">
        {count > 2 && (
          <button disabled={!mayRemove} onClick={() => session.send('setSeatCount', { count: count - 1 })}>
            <Icon name="minus" />
            {t('remove-seat')}
          </button>
        )}
        {mayAdd && (
          <button onClick={() => session.send('setSeatCount', { count: count + 1 })}>
            <Icon name="plus" />
            {t('add-seat-button')}
          </button>
        )}
      </div>
    </div>
  );
}
