import type { ChatLine } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../../data/session/session';
import { isMuted, lineText, speakerName } from '../../battle/live/chat-lines';
import { TeamMark } from './team-mark';
import { useTimeout } from '../../../ui/controls';

const SHOWN_MS = 4500;

function lastFromOthers({ chat, role }: Session): ChatLine | null {
  const [line, { id }] = [chat.lastSaid.value, role.value];
  return line && line.author !== id && !isMuted(line, id) ? line : null;
}

export function hasUnread({ chat, role }: Session): boolean {
  return chat.unread.some((line) => !isMuted(line, role.value.id));
}

/** Shows the newest line briefly while the chat is closed. */
export function ChatBubble({ session }: { session: Session }): VNode | null {
  const line = lastFromOthers(session);
  const [faded, setFaded] = useState(line);
  useTimeout(() => setFaded(line), SHOWN_MS, [line]);
  if (!line || line === faded) return null;
  return (
    <p class="card bubble" role="status">
      <strong>{speakerName(line)}</strong> <TeamMark line={line} />
      <bdi>{lineText(line)}</bdi>
    </p>
  );
}
