import { at } from '@tabletop-tanks/shared/basics/lists';
import { BOT_LEVELS } from '@tabletop-tanks/shared/engine/bot';
import { sidesFor, teamOf, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import * as z from 'zod';
import { ensurePlayer, rememberName } from '../../../data/player/me';
import type { Session } from '../../../data/session/session';
import { rememberedName } from '../../../data/storage/credentials';
import { useDraft } from '../../../data/storage/slot';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { ConfirmButton, Icon, NameInput, type Question } from '../../../ui/controls';
import type { MatchProps } from '../../battle/live/props';

type SeatProps = Pick<MatchProps, 'session' | 'room'> & { readonly seat: Seat };

/** A free seat on the side of whoever is already seated at this device. */
function partnerSeat({ role, room, live }: Session): Seat | undefined {
  const [[own], seats] = [role.peek().seats, room.peek()?.seats];
  if (own === undefined || !seats) return undefined;
  return teamOf(sidesFor(live.peek()?.options ?? {}), own).find((seat) => isOpenSeat(at(seats, seat)));
}

function sitDown(session: Session, name: string): void {
  const { seats, player } = session.role.peek();
  if (seats.length > 0) return session.sit({ name, seat: partnerSeat(session) });
  // A player with no name yet takes the name entered for their first seat.
  if (player) void ensurePlayer(name);
  void session.takeFirstSeat(name);
}

export function SitForm({ session }: { session: Session }): VNode {
  const isFirstHere = session.role.value.seats.length === 0;
  const typed = useDraft(`sitter:${session.code}`, z.string());
  const { label } = session.role.value;
  const name = label ?? typed.value ?? (isFirstHere ? rememberedName.read() : null) ?? '';
  const sit = (event: Event): void => {
    event.preventDefault();
    if (isFirstHere && !label) rememberName(name);
    sitDown(session, name);
    typed.write('');
  };
  // `sit` writes '' so that a second Enter cannot take a second seat. Do not keep that as a draft.
  useEffect(
    () => () => {
      if (typed.read() === '') typed.clear();
    },
    [typed],
  );
  return (
    <form class="row" onSubmit={sit}>
      {label ? (
        <strong class="name grow">{label}</strong>
      ) : (
        <NameInput
          label={t(isFirstHere ? 'your-name' : 'their-name')}
          value={name}
          onChange={(text) => typed.write(text)}
        />
      )}
      <button class="primary">{t(isFirstHere ? 'take-seat' : 'sit')}</button>
    </form>
  );
}

/** Asks first when the bot would keep the seat for good: during play, or in the last free seat. */
export function BotButtons({ session, room, seat }: SeatProps): VNode {
  const isForGood =
    isOpenSeat(at(room.seats, seat)) &&
    (room.phase === 'playing' || room.seats.filter(isOpenSeat).length === 1);
  const question = { title: t('ask-bot'), text: t('bot-cost'), yes: t('really-bot') };
  return (
    <>
      {BOT_LEVELS.map((kind) => (
        <ConfirmButton
          key={kind}
          question={isForGood ? question : null}
          onConfirm={() => session.send('setSeat', { seat, kind })}
        >
          {t(`kind-${kind}`)}
        </ConfirmButton>
      ))}
    </>
  );
}

export function leaveQuestion({ membersOnly }: MatchProps['room'], name: string): Question {
  const text = t(membersOnly ? 'free-cost-in-club' : 'free-cost', { name });
  return { title: t('ask-free'), text, yes: t('really-leave') };
}

/** `isCompact` shows only a cross. */
export function FreeButton({ session, room, seat, isCompact }: SeatProps & { isCompact?: boolean }): VNode {
  const { name } = at(room.seats, seat);
  const isOwn = session.role.value.seats.includes(seat);
  const label = isOwn
    ? t('leave-seat')
    : isCompact
      ? t('remove-one', { name: at(seatNames(room.seats), seat) })
      : t('free-seat');
  return (
    <ConfirmButton
      // Close the confirmation if someone else takes the seat.
      key={name}
      {...(isCompact && { class: 'unseat', 'aria-label': label, title: label })}
      question={name === '' ? null : leaveQuestion(room, isolate(name))}
      onConfirm={() => session.send('setSeat', { seat, kind: 'human' })}
    >
      {isCompact ? <Icon name="close" /> : label}
    </ConfirmButton>
  );
}

export function ReclaimButton({ session, seat, onDone }: SeatProps & { onDone?: () => void }): VNode {
  const reclaim = (): void => {
    session.send('reclaim', { seat });
    onDone?.();
  };
  return (
    <button class="primary" onClick={reclaim}>
      {t('reclaim')}
    </button>
  );
}
