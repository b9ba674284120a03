import type { VNode } from 'preact';
import * as z from 'zod';
import { useDraft } from '../../../data/storage/slot';
import { t as common } from '../../../text';
import { Chat } from '../../../ui/chat';
import { Section } from '../../../ui/page';
import { useMutation } from '../../../ui/use-mutation';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { hourInWords } from '../wording';

export function ClubChat({ club, nameOf }: ClubProps): VNode {
  const lines = Object.values(club.chat);
  const draft = useDraft(`club-chat:${club.code}`, z.string());
  const mutation = useMutation();
  return (
    <Section title={common('chat')}>
      <Chat
        label={t('club-chat')}
        note={lines.length === 0 && t('no-chat')}
        draft={draft}
        send={async (text) => (await mutation.run(clubApi.say(club.code, { text }))).ok}
        problem={mutation.problem}
      >
        {lines.map(({ number, player, text, at }) => (
          <li key={number}>
            <p>
              <strong>{nameOf(player)}</strong> <bdi>{text}</bdi>
            </p>
            <small>{hourInWords(at)}</small>
          </li>
        ))}
      </Chat>
    </Section>
  );
}
