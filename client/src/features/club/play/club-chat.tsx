import { CHAT } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import * as z from 'zod';
import { Problem } from '../../../ui/controls';
import { useDraft } from '../../../data/storage/draft';
import { t as common } from '../../../text';
import { Section } from '../../../ui/section';
import { useMutation } from '../../../ui/use-mutation';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { useLatest } from '../use-latest';
import { hourInWords } from '../wording';

export function ClubChat({ club, nameOf, refresh }: ClubProps): VNode {
  const lines = useLatest(() => clubApi.chat(club.code), [club.lastLine]).value;
  const typed = useDraft(`club-chat:${club.code}`, z.string());
  const mutation = useMutation(refresh);
  const say = async (event: Event): Promise<void> => {
    event.preventDefault();
    const text = typed.read()?.trim();
    if (!text) return;
    // Emptied at once, so that a second Enter sends nothing, and put back if it does not arrive.
    typed.clear();
    const reply = await mutation.run(clubApi.say(club.code, text));
    if (!reply.ok && !typed.read()) typed.write(text);
  };
  return (
    <Section title={common('chat')}>
      <div class="chat-lines" role="log" tabIndex={0} aria-label={t('club-chat')}>
        {lines?.length === 0 && <p class="muted">{t('no-chat')}</p>}
        <ol>
          {lines?.map(({ number, player, text, at }) => (
            <li key={number}>
              <p>
                <strong>{nameOf(player)}</strong> <bdi>{text}</bdi>
              </p>
              <small>{hourInWords(at)}</small>
            </li>
          ))}
        </ol>
      </div>
      <form class="row" onSubmit={(event) => void say(event)}>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={CHAT.maxLength}
          placeholder={common('chat-input')}
          aria-label={common('chat-input')}
          value={typed.value ?? ''}
          onInput={(event) => typed.write(event.currentTarget.value)}
        />
        <button>{common('send')}</button>
      </form>
      <Problem text={mutation.problem} />
    </Section>
  );
}
