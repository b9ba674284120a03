import { isOrganiser } from '@tabletop-tanks/shared/club/club';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { t as common } from '../../../text';
import { ConfirmButton, NameInput, Problem } from '../../../ui/controls';
import { Section } from '../../../ui/page';
import { useMutation } from '../../../ui/use-mutation';
import { Invitation } from '../invitation';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';

export function ClubSettings(props: ClubProps): VNode {
  const { club, member } = props;
  const [, navigate] = useLocation();
  const inviting = useMutation();
  const going = useMutation(() => {
    navigate('/', { replace: true });
  });
  const name = isolate(club.name);
  const leaveCost =
    club.members.length === 1
      ? 'delete-club-cost'
      : member.role === 'owner'
        ? 'owner-leave-cost'
        : 'leave-cost';
  return (
    <div class="stack loose">
      <Section title={common('invite')}>
        <Invitation code={club.code} />
        {isOrganiser(member) && (
          <ConfirmButton
            question={{
              title: t('ask-new-invitation'),
              text: t('new-invitation-cost'),
              yes: t('new-invitation'),
            }}
            onConfirm={() => void inviting.run(clubApi.changeInvitation(club.code))}
          >
            {t('new-invitation')}
          </ConfirmButton>
        )}
        <Problem text={inviting.problem} />
      </Section>
      <Section title={t('this-club')}>
        {isOrganiser(member) && <RenameForm key={club.name} {...props} />}
        <div class="row wrap fill">
          <ConfirmButton
            question={{ title: t('ask-leave', { name }), text: t(leaveCost), yes: t('leave-club') }}
            onConfirm={() => void going.run(clubApi.remove(club.code, member.id))}
          >
            {t('leave-club')}
          </ConfirmButton>
          {member.role === 'owner' && (
            <ConfirmButton
              class="danger"
              question={{
                title: common('ask-delete', { name }),
                text: t('delete-club-cost'),
                yes: t('delete-club'),
              }}
              onConfirm={() => void going.run(clubApi.delete(club.code))}
            >
              {t('delete-club')}
            </ConfirmButton>
          )}
        </div>
        <Problem text={going.problem} />
      </Section>
    </div>
  );
}

function RenameForm({ club }: ClubProps): VNode {
  const [name, setName] = useState(club.name);
  const mutation = useMutation();
  const save = (event: Event): void => {
    event.preventDefault();
    void mutation.run(clubApi.rename(club.code, { name }));
  };
  return (
    <form class="stack" onSubmit={save}>
      <div class="row">
        <NameInput label={t('club-name')} value={name} onChange={setName} />
        <button disabled={name === club.name}>{t('rename')}</button>
      </div>
      <Problem text={mutation.problem} />
    </form>
  );
}
