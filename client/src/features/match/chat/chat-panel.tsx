import { EMOTES, tauntIn, type ChatLine } from '@tabletop-tanks/shared/protocol/chat';
import { nameSchema } from '@tabletop-tanks/shared/text/names';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isVisible } from '../../../board/playback/visibility';
import type { Session } from '../../../data/session/session';
import { rememberedName } from '../../../data/storage/credentials';
import { mutedAuthors, mutesAllChat, mutesTaunts } from '../../../data/storage/preferences';
import { Emblem } from '../../../games/common/emblem';
import { t } from '../../../text';
import { Chat } from '../../../ui/chat';
import { Choice, Notice, Toggle, useTimeout } from '../../../ui/controls';
import { isAboutChat, isMuted, lineText, speakerName } from '../../battle/live/chat-lines';

const SHOWN_MS = 4500;
const MUTES_KEPT = 200;

function toggleMute(author: string): void {
  mutedAuthors.update((authors) =>
    authors.includes(author)
      ? authors.filter((muted) => muted !== author)
      : [...authors, author].slice(-MUTES_KEPT),
  );
}

function Line({
  line,
  isOwn,
  isFromSpectator,
}: {
  line: ChatLine;
  isOwn: boolean;
  isFromSpectator: boolean;
}): VNode {
  const name = speakerName(line);
  return (
    <li>
      {line.seat !== null && <Emblem seat={line.seat} doodle="" />}
      <p class="grow">
        <strong>{name}</strong> {isFromSpectator && <small>{t('from-stands')} </small>}
        <TeamMark line={line} />
        <bdi class={line.emote ? 'emote' : undefined}>{lineText(line)}</bdi>
      </p>
      {!isOwn && (
        <button class="quiet" aria-label={t('mute-one', { name })} onClick={() => toggleMute(line.author)}>
          {t('mute')}
        </button>
      )}
    </li>
  );
}

/**
 * Lines go to the team by default when a partner is on another device. A draft begun for the team stays
 * team-only if the partner leaves, so that a plan never reaches the enemy by accident.
 */
function useIsForTeam(session: Session, text: string): boolean {
  const { isForTeam, hasTeamLines } = session.chat;
  const wasForTeam = useRef(hasTeamLines);
  const choice = isForTeam.value;
  const isChosen = session.role.value.team !== undefined && (choice ?? session.hasPartner);
  wasForTeam.current = isChosen || (wasForTeam.current && text !== '' && choice !== false);
  return wasForTeam.current;
}

/** `children` go above the emotes. */
export function ChatPanel({ session, children }: { session: Session; children?: ComponentChildren }): VNode {
  const { id, seats } = session.role.value;
  const { draft, isForTeam } = session.chat;
  const team = useIsForTeam(session, draft.value ?? '');
  const { data: name } = nameSchema.safeParse(rememberedName.read());
  const signature = { ...(name && { name }), ...(team && { team }) };
  const lines = session.chat.lines.value;
  const muted = new Map(
    lines
      .filter(({ author }) => mutedAuthors.items.value.includes(author))
      .map((line) => [line.author, speakerName(line)]),
  );

  useEffect(() => {
    if (isVisible.peek()) session.chat.noteRead();
  }, [lines, isVisible.value]);
  const isInLobby = session.room.value?.phase === 'lobby';

  return (
    <div class="chat stack tight">
      {team || session.role.value.team ? (
        <Choice
          label={t('chat-to')}
          value={team}
          choices={[
            [true, t('to-team')],
            [false, t('to-players')],
          ]}
          onChange={(value) => (isForTeam.value = value)}
        />
      ) : (
        <small>{t(seats.length > 0 ? 'chat-players' : isInLobby ? 'chat-lobby' : 'chat-spectators')}</small>
      )}
      <Chat
        label={t('chat')}
        draft={draft}
        send={(text) => session.signIn().then(() => session.chat.send({ text, ...signature }))}
        problem={isAboutChat(session.refusal.value) ? session.refusal.value.message : null}
        shortcuts={
          <>
            {children}
            <div class="row tight emotes">
              {EMOTES.map((emote) => (
                <button
                  key={emote}
                  onClick={() =>
                    void session.signIn().then(() => session.send('emote', { emote, ...signature }))
                  }
                >
                  {t(`emote-${emote}`)}
                </button>
              ))}
            </div>
          </>
        }
      >
        {lines
          .filter((line) => !isMuted(line, id))
          .map((line) => (
            <Line
              key={line.number}
              line={line}
              isOwn={line.author === id}
              isFromSpectator={seats.length > 0 && line.channel === 'spectators'}
            />
          ))}
      </Chat>
      <div class="row wrap spread">
        <Toggle
          label={t('mute-all')}
          value={mutesAllChat.value}
          onChange={(value) => (mutesAllChat.value = value)}
        />
        {!isInLobby && (
          <Toggle
            label={t('mute-taunts')}
            value={mutesTaunts.value}
            onChange={(value) => (mutesTaunts.value = value)}
          />
        )}
        {[...muted].map(([author, speaker]) => (
          <button key={author} class="quiet" onClick={() => toggleMute(author)}>
            {t('unmute', { name: speaker })}
          </button>
        ))}
      </div>
    </div>
  );
}

function TeamMark({ line }: { line: ChatLine }): VNode | null {
  return line.channel === 'team' ? <small>{t('team-only')} </small> : null;
}

function lastFromOthers({ chat, role }: Session): ChatLine | null {
  const [line, { id }] = [chat.lastSaid.value, role.value];
  return line && line.author !== id && !isMuted(line, id) && !tauntIn(line) ? line : null;
}

export function hasUnread({ chat, role }: Session): boolean {
  return chat.unread.some((line) => !isMuted(line, role.value.id));
}

/** Shows the newest line briefly while the chat is closed. A taunt shows on the board instead. */
export function ChatBubble({ session }: { session: Session }): VNode | null {
  const line = lastFromOthers(session);
  const [faded, setFaded] = useState(line);
  useTimeout(() => setFaded(line), SHOWN_MS, [line]);
  if (!line || line === faded) return null;
  return (
    <Notice key={line.number} tone="aside">
      <strong>{speakerName(line)}</strong> <TeamMark line={line} />
      <bdi>{lineText(line)}</bdi>
    </Notice>
  );
}
