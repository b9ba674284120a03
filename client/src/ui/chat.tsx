import { CHAT } from '@tabletop-tanks/shared/protocol/chat';
import type { ComponentChildren, VNode } from 'preact';
import { sendDraft, type Slot } from '../data/storage/slot';
import { t } from '../text';
import { Problem } from './controls';

interface ChatProps {
  readonly label: string;
  /** The lines as `<li>` elements, oldest first. */
  readonly children: ComponentChildren;
  /** Shown inside the log, as when it is empty. */
  readonly note?: string | false;
  /** Shown between the lines and the input. */
  readonly shortcuts?: VNode;
  readonly draft: Slot<string>;
  /** Resolves to whether the server accepted the line. */
  readonly send: (text: string) => Promise<boolean>;
  readonly problem: string | null;
}

export function Chat({ label, children, note, shortcuts, draft, send, problem }: ChatProps): VNode {
  const typed = draft.value ?? '';
  const submit = (event: Event): void => {
    event.preventDefault();
    void sendDraft(draft, send);
  };
  return (
    <>
      <div class="chat-lines" role="log" aria-label={label} tabIndex={0}>
        {note && <p class="muted">{note}</p>}
        <ol>{children}</ol>
      </div>
      {shortcuts}
      <form class="row" onSubmit={submit}>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={CHAT.maxLength}
          placeholder={t('chat-input')}
          aria-label={t('chat-input')}
          value={typed}
          onInput={(event) => draft.write(event.currentTarget.value)}
        />
        <button class="primary">{t('send')}</button>
      </form>
      {typed.length > CHAT.maxLength * 0.75 && (
        <small role="status">
          {t('chat-room', { left: CHAT.maxLength - typed.length, max: CHAT.maxLength })}
        </small>
      )}
      <Problem text={problem} />
    </>
  );
}
