import { TAUNTS } from '@tabletop-tanks/shared/protocol/chat';
import type { VNode } from 'preact';
import type { Session } from '../../../data/session/session';
import { t } from '../../../text';
import { IconButton, useWindowEvent } from '../../../ui/controls';
import { TauntArt } from '../../battle/taunts/taunt-art';

export const TAUNT_KEYS = `1 – ${TAUNTS.length}`;

/** Sends a taunt on each digit key. They go by their place, since some layouts need Shift for digits. */
export function useTauntKeys(session: Session, mayTaunt: boolean): void {
  useWindowEvent('keydown', ({ code, target, repeat, ctrlKey, metaKey, altKey }) => {
    const taunt = TAUNTS.find((_, index) => code === `Digit${index + 1}`);
    const isTyping = target instanceof Element && target.closest('input, select, textarea, dialog');
    if (mayTaunt && taunt && !isTyping && !repeat && !ctrlKey && !metaKey && !altKey)
      session.send('taunt', { taunt });
  });
}

/** Opens the row of taunts, on a phone. */
export function TauntKey({ onClick }: { onClick: () => void }): VNode {
  return (
    <button class="square taunt-key" title={t('taunt')} aria-label={t('taunt')} onClick={onClick}>
      <TauntArt taunt="raspberry" />
    </button>
  );
}

/** A button for each taunt. Inside the chat there is none to close the row. */
export function TauntRow({
  session,
  onDone,
  isInChat,
}: {
  session: Session;
  onDone: () => void;
  isInChat?: boolean;
}): VNode {
  return (
    <div
      class={isInChat ? 'row tight taunt-row' : 'action-row taunt-row'}
      role="group"
      aria-label={t('taunt')}
    >
      {TAUNTS.map((taunt) => (
        <button
          key={taunt}
          class="square"
          title={t(`emote-${taunt}`)}
          aria-label={t(`emote-${taunt}`)}
          onClick={() => {
            session.send('taunt', { taunt });
            onDone();
          }}
        >
          <TauntArt taunt={taunt} />
        </button>
      ))}
      {!isInChat && <IconButton icon="close" label={t('close')} onClick={onDone} />}
    </div>
  );
}
