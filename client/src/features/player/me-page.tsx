import { ok } from '@tabletop-tanks/shared/basics/result';
import type { Profile } from '@tabletop-tanks/shared/player/views';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playerApi, type Reply } from '../../data/net/api';
import { inboxReadAt } from '../../data/player/inbox';
import { me, refreshMe, rename } from '../../data/player/me';
import { forgetMe } from '../../data/player/sign-out';
import { syncProblem } from '../../data/player/sync';
import { gameName, isGameId } from '../../games/registry';
import { t as common } from '../../text';
import { personName } from '../../text/names';
import { ConfirmButton, NameInput, Problem, Toggle } from '../../ui/controls';
import { LoadingPage, Page, Section, TroublePage, type ProfileProps } from '../../ui/page';
import { useFetched } from '../../ui/use-fetched';
import { useMutation } from '../../ui/use-mutation';
import { OwnDoodleButton } from '../doodle/doodle-button';
import { AlertSwitch } from './alert-controls';
import { Devices } from './devices';
import { Friends, ScoreLine } from './friends';
import { PairingForm } from './pairing-form';
import './player.css';
import { LoadWork, WorkOnlyHere } from './saved-work';
import { t } from './text';

/** `profile` is null if this device is not signed in. */
async function loadProfile(): Reply<{ profile: Profile | null }> {
  const who = await refreshMe();
  const reply = who.ok ? (who.value ? await playerApi.profile() : ok(null)) : who;
  return reply.ok ? ok({ profile: reply.value }) : reply;
}

export function MePage(): VNode {
  const [changes, setChanges] = useState(0);
  // The inbox room updates when a device is paired or signed out.
  const { value, error } = useFetched(loadProfile, [
    changes,
    me.value?.id,
    me.value?.name,
    inboxReadAt.value,
  ]);
  if (!value) return error ? <TroublePage text={error.message} /> : <LoadingPage />;
  const [{ profile }, problem] = [value, error?.message ?? null];
  const refresh = (): void => setChanges((count) => count + 1);
  const props = profile && { profile, refresh };
  return (
    <Page title={common('me')}>
      <div class="hero">
        <h1>{profile ? personName(me.value?.name ?? profile.name) : common('me')}</h1>
        {props && <NameForm key={props.profile.name} {...props} />}
        <OwnDoodleButton />
      </div>
      <Problem text={problem ?? syncProblem.value} />
      <div class="columns profile">
        <div class="stack loose">
          {props ? (
            <>
              <Friends {...props} />
              <Record {...props} />
              <Alerts {...props} />
            </>
          ) : (
            <p class="card">{t('not-a-player')}</p>
          )}
        </div>
        <div class="stack loose">
          {props && <Devices {...props} />}
          <PairingForm onPaired={refresh} />
          <Section title={t('your-data')}>
            {props && <OwnData {...props} />}
            <LoadWork />
          </Section>
        </div>
      </div>
    </Page>
  );
}

function NameForm({ profile, refresh }: ProfileProps): VNode {
  const [name, setName] = useState(profile.name);
  const mutation = useMutation(refresh);
  const save = (event: Event): void => {
    event.preventDefault();
    void mutation.run(rename(name));
  };
  return (
    <form class="stack" onSubmit={save}>
      <div class="row">
        <NameInput label={common('your-name')} value={name} onChange={setName} />
        <button disabled={name === profile.name}>{t('save-name')}</button>
      </div>
      <Problem text={mutation.problem} />
    </form>
  );
}

function Record({ profile: { games } }: ProfileProps): VNode {
  return (
    <Section title={t('record')}>
      {games.length === 0 && <p class="muted">{t('no-record')}</p>}
      {games.map(({ game, score }) => (
        <div key={game} class="stack none">
          <strong>{isGameId(game) ? gameName(game) : game}</strong>
          <ScoreLine score={score} />
        </div>
      ))}
    </Section>
  );
}

function Alerts({ profile: { announces }, refresh }: ProfileProps): VNode {
  const mutation = useMutation(refresh);
  return (
    <Section title={t('alerts')}>
      <AlertSwitch />
      {announces !== null && (
        <div class="stack none">
          <Toggle
            label={t('announce')}
            value={announces}
            onChange={(value) => void mutation.run(playerApi.update({ announces: value }))}
          />
          <small>{t('announce-text')}</small>
        </div>
      )}
      <Problem text={mutation.problem} />
    </Section>
  );
}

function OwnData({ profile }: ProfileProps): VNode {
  const mutation = useMutation(() => void forgetMe());
  const title = t('ask-delete-me', { name: personName(profile.name) });
  return (
    <>
      <div class="row wrap fill">
        <a class="button" href="api/me/export" download>
          {t('export')}
        </a>
        <ConfirmButton
          class="danger"
          question={{
            title,
            text: t('delete-me-text'),
            yes: t('delete-me'),
            more: (
              <>
                {profile.backupDays > 0 && <p>{t('delete-me-backups', { days: profile.backupDays })}</p>}
                <WorkOnlyHere isLastWayIn />
              </>
            ),
          }}
          onConfirm={() => void mutation.run(playerApi.delete())}
        >
          {t('delete-me')}
        </ConfirmButton>
      </div>
      <Problem text={mutation.problem} />
    </>
  );
}
