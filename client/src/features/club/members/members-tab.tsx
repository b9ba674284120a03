import { isOrganiser, mayRemove } from '@tabletop-tanks/shared/club/club';
import type { ClubRole } from '@tabletop-tanks/shared/club/requests';
import type { MemberView } from '@tabletop-tanks/shared/club/views';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t as common } from '../../../text';
import { ConfirmButton, Dialog, IconButton, Problem } from '../../../ui/controls';
import { Section } from '../../../ui/page';
import { useMutation } from '../../../ui/use-mutation';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { ClubSettings } from './club-settings';

export function MembersTab(props: ClubProps): VNode {
  const { club, member, nameOf } = props;
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = club.members.find(({ id }) => id === chosenId);
  return (
    <div class="club-columns">
      <Section title={t('member-count', { count: club.members.length })}>
        <ul class="stack tight">
          {club.members.map((other) => (
            <li key={other.id} class="row seat-row">
              <div class="stack none grow">
                <strong class="name">{nameOf(other.id)}</strong>
                <small>
                  {[
                    t('role', { role: other.role }),
                    other.id === member.id ? common('you') : other.isHere && t('is-here'),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </div>
              {mayRemove(member, other) && (
                <IconButton
                  icon="sliders"
                  label={t('manage', { name: nameOf(other.id) })}
                  onClick={() => choose(other.id)}
                />
              )}
            </li>
          ))}
        </ul>
      </Section>
      <ClubSettings {...props} />
      {chosen && (
        <Dialog title={nameOf(chosen.id)} onClose={() => choose(null)}>
          <MemberTools {...props} other={chosen} onDone={() => choose(null)} />
        </Dialog>
      )}
    </div>
  );
}

function MemberTools({
  club,
  member,
  nameOf,
  other,
  onDone,
}: ClubProps & { other: MemberView; onDone: () => void }): VNode {
  const mutation = useMutation(onDone);
  const name = nameOf(other.id);
  const appoint = (role: Exclude<ClubRole, 'left' | 'removed'>): void =>
    void mutation.run(clubApi.appoint(club.code, other.id, { role }));
  return (
    <div class="stack rulings">
      {member.role === 'owner' && (
        <>
          <small>{t('organiser-help')}</small>
          <button
            disabled={mutation.isBusy}
            onClick={() => appoint(isOrganiser(other) ? 'member' : 'organiser')}
          >
            {t(isOrganiser(other) ? 'make-member' : 'make-organiser')}
          </button>
          <ConfirmButton
            question={{ title: t('ask-owner', { name }), text: t('owner-cost'), yes: t('make-owner') }}
            onConfirm={() => appoint('owner')}
          >
            {t('make-owner')}
          </ConfirmButton>
        </>
      )}
      <ConfirmButton
        class="danger"
        question={{ title: t('ask-remove', { name }), text: t('remove-cost'), yes: t('remove-member') }}
        onConfirm={() => void mutation.run(clubApi.remove(club.code, other.id))}
      >
        {t('remove-member')}
      </ConfirmButton>
      <Problem text={mutation.problem} />
    </div>
  );
}
