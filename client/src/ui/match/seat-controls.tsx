import { BOT_LEVELS, type Seat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rememberedName } from '../../net/identity';
import type { Session } from '../../net/session';
import { t } from '../../text';
import { NameInput } from '../parts/fields';

export function SitForm({ session }: { session: Session }): VNode {
  const isFirstHere = session.standing.value.seats.length === 0;
  const [name, setName] = useState(isFirstHere ? (rememberedName.read() ?? '') : '');
  const sit = (event: Event): void => {
    event.preventDefault();
    if (isFirstHere) rememberedName.write(name);
    session.sit({ name });
    setName('');
  };
  return (
    <form class="row" onSubmit={sit}>
      <NameInput label={t(isFirstHere ? 'your-name' : 'their-name')} value={name} onChange={setName} />
      <button class="primary">{t(isFirstHere ? 'take-seat' : 'sit')}</button>
    </form>
  );
}

export function BotButtons({ session, seat }: { session: Session; seat: Seat }): VNode {
  return (
    <>
      {BOT_LEVELS.map((kind) => (
        <button key={kind} onClick={() => session.send('setSeat', { seat, kind })}>
          {t(`kind-${kind}`)}
        </button>
      ))}
    </>
  );
}

export function FreeButton({
  session,
  seat,
  label = t('free-seat'),
}: {
  session: Session;
  seat: Seat;
  label?: string;
}): VNode {
  return <button onClick={() => session.send('setSeat', { seat, kind: 'human' })}>{label}</button>;
}
