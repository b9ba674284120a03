import {
  hostRefusal,
  setClosedRefusal,
  setMembersOnlyRefusal,
  setOpenRefusal,
  setPublicRefusal,
} from '@tabletop-tanks/shared/match/permissions';
import { isOpenSeat, type RoomState } from '@tabletop-tanks/shared/protocol/room-state';
import type { VNode } from 'preact';
import { api } from '../../../data/net/api';
import { t } from '../../../text';
import { ConfirmButton, Icon, Toggle, useLoaded } from '../../../ui/controls';
import { speakerName } from '../../battle/live/chat-lines';
import type { MatchProps } from '../../battle/live/props';

function whoSees({ phase, seats, open, closedToSpectators, ...room }: RoomState, hasLists: boolean): string {
  if (closedToSpectators)
    return t(phase !== 'finished' && seats.some(isOpenSeat) ? 'seen-until-full' : 'seen-by-players');
  if (room.membersOnly) return t('seen-by-members');
  if (!room.public || !hasLists) return t('seen-by-link');
  if (phase === 'lobby') return t(open ? 'seen-open' : 'seen-once-started');
  return t(phase === 'playing' ? 'seen-by-all' : 'seen-while-played');
}

function useHasLists(): boolean {
  const server = useLoaded(api.server);
  return !server?.ok || server.value.hasPublicLists;
}

export function WhoSees({ session, room }: MatchProps): VNode {
  const hasLists = useHasLists();
  return (
    <p class="row visibility" role="status">
      <Icon name="eye" />
      {session.isLocal ? t('seen-here') : whoSees(room, hasLists)}
    </p>
  );
}

export function VisibilitySwitches({
  isFolded,
  ...props
}: MatchProps & { isFolded?: boolean }): VNode | null {
  const { session, room } = props;
  const hasLists = useHasLists();
  const [isHost, isOrganiser] = [!hostRefusal(props), !setMembersOnlyRefusal(props)];
  if (!isHost && !isOrganiser) return null;
  const mayNotClose = setClosedRefusal(props, { closed: true }) !== null;
  const switches = (
    <div class="stack none" role="group" aria-label={t('who-sees')}>
      {!isFolded && <strong aria-hidden="true">{t('who-sees')}</strong>}
      {isOrganiser && (
        <Toggle
          label={t('open-to-guests')}
          value={!room.membersOnly}
          onChange={(isOpen) => session.send('setMembersOnly', { membersOnly: !isOpen })}
        />
      )}
      {(hasLists || room.public) && !setPublicRefusal(props) && (
        <Toggle
          label={t('public')}
          value={room.public}
          onChange={(isPublic) => session.send('setPublic', { public: isPublic })}
        />
      )}
      {hasLists && !setOpenRefusal(props) && (
        <Toggle label={t('open')} value={room.open} onChange={(open) => session.send('setOpen', { open })} />
      )}
      {isHost && (
        <Toggle
          label={t(mayNotClose ? 'close-if-private' : 'close-to-spectators')}
          value={room.closedToSpectators}
          disabled={mayNotClose}
          onChange={(closed) => session.send('setClosed', { closed })}
        />
      )}
    </div>
  );
  if (!isFolded) return switches;
  return (
    <details>
      <summary>{t('who-sees')}</summary>
      {switches}
    </details>
  );
}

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
            <ConfirmButton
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
            </ConfirmButton>
          </div>
        );
      })}
    </div>
  );
}
