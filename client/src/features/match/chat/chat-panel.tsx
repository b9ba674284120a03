import { CHAT, EMOTES, nameSchema, type ChatLine } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Choice, Problem, Toggle } from '../../../ui/controls';
import { isVisible } from '../../../board/playback/visibility';
import { hasPartner } from '../../../data/session/partner';
import type { Session } from '../../../data/session/session';
import { rememberedName } from '../../../data/storage/credentials';
import { mutedAuthors, mutesAllChat } from '../../../data/storage/preferences';
import { t } from '../../../text';
import { Emblem } from '../../../games/common/emblem';
import { isAboutChat, isMuted, lineText, speakerName } from '../../battle/live/chat-lines';
import { TeamMark } from './team-mark';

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
  isFromStands,
}: {
  line: ChatLine;
  isOwn: boolean;
  isFromStands: boolean;
}): VNode {
  const name = speakerName(line);
  return (
    <li>
      {line.seat !== null && <Emblem seat={line.seat} />}
      <p class="grow">
        <strong>{name}</strong> {isFromStands && <small>{t('from-stands')} </small>}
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
 * A line goes to a partner elsewhere unless the player chooses otherwise. One that was begun for the team stays so if the
 * partner leaves, since a plan must never reach the enemy unasked.
 */
function useIsForTeam(session: Session, text: string): boolean {
  const { isForTeam, hasTeamLines } = session.chat;
  const wasForTeam = useRef(hasTeamLines);
  const choice = isForTeam.value;
  const isChosen = session.role.value.team !== undefined && (choice ?? hasPartner(session));
  wasForTeam.current = isChosen || (wasForTeam.current && text !== '' && choice !== false);
  return wasForTeam.current;
}

export function ChatPanel({ session }: { session: Session }): VNode {
  const { id, seats } = session.role.value;
  const { typed, isForTeam } = session.chat;
  const text = typed.value ?? '';
  const team = useIsForTeam(session, text);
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

  const send = (event: Event): void => {
    event.preventDefault();
    session.chat.send(signature);
  };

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
      <div class="chat-lines" role="log" aria-label={t('chat')} tabIndex={0}>
        <ul>
          {lines
            .filter((line) => !isMuted(line, id))
            .map((line) => (
              <Line
                key={line.number}
                line={line}
                isOwn={line.author === id}
                isFromStands={seats.length > 0 && line.channel === 'spectators'}
              />
            ))}
        </ul>
      </div>
      <div class="row tight emotes">
        {EMOTES.map((emote) => (
          <button key={emote} onClick={() => session.send('emote', { emote, ...signature })}>
            {t(`emote-${emote}`)}
          </button>
        ))}
      </div>
      <form class="row" onSubmit={send}>
        <input
          type="text"
          dir="auto"
          maxLength={CHAT.maxLength}
          placeholder={t('chat-input')}
          aria-label={t('chat-input')}
          value={text}
          onInput={(event) => typed.write(event.currentTarget.value)}
        />
        <button class="primary">{t('send')}</button>
      </form>
      {text.length > CHAT.maxLength * 0.75 && (
        <small role="status">
          {t('chat-room', { left: CHAT.maxLength - text.length, max: CHAT.maxLength })}
        </small>
      )}
      <Problem text={isAboutChat(session.refusal.value) ? session.refusal.value.message : null} />
      <div class="row wrap tight">
        <Toggle
          label={t('mute-all')}
          value={mutesAllChat.value}
          onChange={(value) => (mutesAllChat.value = value)}
        />
        {[...muted].map(([author, speaker]) => (
          <button key={author} class="quiet" onClick={() => toggleMute(author)}>
            {t('unmute', { name: speaker })}
          </button>
        ))}
      </div>
    </div>
  );
}
