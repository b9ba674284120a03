import { ok } from '@tabletop-tanks/shared/basics/result';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { api, type Reply } from '../../data/net/api';
import { ensurePlayer } from '../../data/player/me';
import { rememberedName, rememberedPassword } from '../../data/storage/credentials';
import { t as common } from '../../text';
import { NameInput, Problem, useLoaded } from '../../ui/controls';
import { Page } from '../../ui/page';
import { useMutation } from '../../ui/use-mutation';
import { PasswordField } from '../setup/launcher';
import './club.css';
import { OwnName } from './own-name';
import { OwnClubs } from './parts';
import { clubApi } from './routes';
import { t } from './text';

export function ClubsPage(): VNode {
  const [, navigate] = useLocation();
  const server = useLoaded(api.server);
  const [ownName, setOwnName] = useState(rememberedName.read() ?? '');
  const [name, setName] = useState('');
  const [password, setPassword] = useState(rememberedPassword.read() ?? '');
  const mutation = useMutation();
  const create = async (): Reply<null> => {
    await ensurePlayer(ownName);
    const created = await clubApi.create({ name, password: password || undefined });
    if (!created.ok) return created;
    if (password) rememberedPassword.write(password);
    navigate(`/c/${created.value.code}`, { replace: true });
    return ok(null);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!mutation.isBusy) void mutation.run(create());
  };
  return (
    <Page title={common('start-club')}>
      <form class="card stack club-door" onSubmit={submit}>
        <h1>{common('start-club')}</h1>
        <p class="muted">{t('start-club-text')}</p>
        {server?.ok === false && !mutation.problem && <Problem text={server.error.message} />}
        <div class="row">
          <NameInput label={t('club-name')} value={name} onChange={setName} />
        </div>
        <div class="row">
          <OwnName value={ownName} onChange={setOwnName} />
        </div>
        {server?.ok && server.value.needsPassword && (
          <PasswordField value={password} onChange={setPassword} />
        )}
        <Problem text={mutation.problem} />
        <button class="primary large" disabled={mutation.isBusy}>
          {t('create-club')}
        </button>
      </form>
      <OwnClubs />
    </Page>
  );
}
