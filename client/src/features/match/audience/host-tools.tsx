import { hostRefusal } from '@tabletop-tanks/shared/match';
import type { VNode } from 'preact';
import { AskingButton } from '../../../ui/controls';
import { t } from '../../../text';
import { speakerName } from '../../battle/live/chat-lines';
import type { MatchProps } from '../../battle/live/props';

export function HostTools(props: MatchProps): VNode | null {
  const { session, room } = props;
  const audience = session.audience.value;
  if (hostRefusal(props) || audience.length === 0) return null;
  return (
    <div class="stack tight">
      {audience.map(({ id, name: given }) => {
        const name = speakerName({ author: id, name: given });
        return (
          <div key={id} class="row" role="group" aria-label={name}>
            <span class="name grow">{name}</span>
            <button
              aria-pressed={room.commentator === id}
              onClick={() => session.send('setCommentator', { id: room.commentator === id ? null : id })}
            >
              {t('commentator')}
            </button>
            <AskingButton
              class="danger"
              aria-label={t('remove-one', { name })}
              question={{
                title: t('ask-remove', { name }),
                text: t('removal-cost'),
                yes: t('really-remove'),
              }}
              onConfirm={() => session.send('removeSpectator', { id })}
            >
              {t('remove')}
            </AskingButton>
          </div>
        );
      })}
    </div>
  );
}
