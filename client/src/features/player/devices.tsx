import { fail } from '@tabletop-tanks/shared/basics/result';
import type { Device } from '@tabletop-tanks/shared/player/views';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { language } from '../../data/language';
import { playerApi, TRANSIENT_ERRORS, type Reply } from '../../data/net/api';
import { ownClubs } from '../../data/player/inbox';
import { forgetMe } from '../../data/player/sign-out';
import { sync } from '../../data/player/sync';
import { t as common } from '../../text';
import { ConfirmButton, CopyField, Dialog, downloadText, Problem } from '../../ui/controls';
import { Section, type ProfileProps } from '../../ui/page';
import { useMutation } from '../../ui/use-mutation';
import { pairingLink, PairingOffer } from './pairing-offer';
import { WorkOnlyHere } from './saved-work';
import { t } from './text';

export function Devices(props: ProfileProps): VNode {
  const [isPairing, setPairing] = useState(false);
  const [signedOut, setSignedOut] = useState<readonly Device[] | null>(null);
  const { devices, hasRecoveryLink } = props.profile;
  return (
    <Section title={t('devices')}>
      <p class="muted">{t('devices-text')}</p>
      {devices.map((device) => (
        <DeviceRow key={device.id} device={device} onSignedOut={setSignedOut} {...props} />
      ))}
      {signedOut && (
        <p role="status">
          {t('device-signed-out', { devices: listOf(signedOut.map(labelOf)), count: signedOut.length })}{' '}
          {signedOut.some(holdsRecoveryLink) && !hasRecoveryLink && <strong>{t('recovery-ended')}</strong>}
        </p>
      )}
      <button class="primary" onClick={() => setPairing(true)}>
        {t('pair-device')}
      </button>
      <RecoveryButton {...props} />
      {isPairing && (
        <Dialog title={t('pair-device')} onClose={() => setPairing(false)}>
          <PairingOffer devices={devices} />
        </Dialog>
      )}
    </Section>
  );
}

const labelOf = ({ label }: Device): string => label || t('some-device');

const holdsRecoveryLink = ({ hasRecoveryLink }: Device): boolean => hasRecoveryLink;
const listOf = (names: readonly string[]): string => new Intl.ListFormat(language).format(names);

function DeviceName({ device }: { device: Device }): VNode {
  const { addedAt, seenAt, isThis, hasAlerts } = device;
  const date = new Date(seenAt).toLocaleDateString(language, { dateStyle: 'medium' });
  const notes = [isThis ? t('this-device') : t('last-seen', { date }), hasAlerts && t('gets-alerts')];
  return (
    <div class="stack none grow">
      <strong>{labelOf(device)}</strong>
      {addedAt !== null && (
        <small>
          {t('added-at', {
            time: new Date(addedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'medium' }),
          })}
        </small>
      )}
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </div>
  );
}

/** Warns what else ends when another device is signed out. `others` are the devices paired through it. */
function OtherDeviceWarning({ device, others }: { device: Device; others: readonly Device[] }): VNode {
  return (
    <>
      <DeviceName device={device} />
      {others.length > 0 && <p>{t('others-will-go', { count: others.length })}</p>}
      {others.map((other) => (
        <DeviceName key={other.id} device={other} />
      ))}
      {[device, ...others].some(holdsRecoveryLink) && (
        <p>{t('recovery-will-end', { count: others.length + 1 })}</p>
      )}
    </>
  );
}

/** Warns what the player loses by signing out this device. */
function ThisDeviceWarning({ isOnlyWayIn }: { isOnlyWayIn: boolean }): VNode {
  const clubs = isOnlyWayIn ? ownClubs.value.map(({ name }) => isolate(name)) : [];
  return (
    <>
      {clubs.length > 0 && <p>{t('clubs-will-go', { clubs: listOf(clubs), count: clubs.length })}</p>}
      <WorkOnlyHere isLastWayIn={isOnlyWayIn} />
    </>
  );
}

async function signOut({ id, isThis }: Device): Reply<null> {
  await sync({ fetchesAnyway: false });
  const reply = await playerApi.signOut(id);
  if (reply.ok || !TRANSIENT_ERRORS.includes(reply.error.code)) return reply;
  return fail({ ...reply.error, message: t(isThis ? 'still-signed-in' : 'other-still-signed-in') });
}

interface DeviceProps extends ProfileProps {
  readonly device: Device;
  readonly onSignedOut: (devices: readonly Device[]) => void;
}

function DeviceRow({ device, profile, refresh, onSignedOut }: DeviceProps): VNode {
  const others = profile.devices.filter(({ id }) => device.signsOutWith.includes(id));
  const mutation = useMutation(() => {
    if (device.isThis) return void forgetMe();
    onSignedOut([device, ...others]);
    refresh();
  });
  const label = labelOf(device);
  const isOnlyWayIn = profile.devices.length === 1 && !profile.hasRecoveryLink;
  return (
    <>
      <div class="row seat-row" role="group" aria-label={device.isThis ? t('this-device') : label}>
        <DeviceName device={device} />
        <ConfirmButton
          question={{
            title: t('ask-sign-out', { device: label }),
            text: t(
              !device.isThis ? 'sign-out-text' : isOnlyWayIn ? 'last-device-text' : 'sign-self-out-text',
            ),
            yes: t('sign-out'),
            more: device.isThis ? (
              <ThisDeviceWarning isOnlyWayIn={isOnlyWayIn} />
            ) : (
              <OtherDeviceWarning device={device} others={others} />
            ),
          }}
          onConfirm={() => void mutation.run(signOut(device))}
        >
          {t('sign-out')}
        </ConfirmButton>
      </div>
      <Problem text={mutation.problem} />
    </>
  );
}

function RecoveryButton({ profile: { hasRecoveryLink }, refresh }: ProfileProps): VNode {
  const [link, setLink] = useState<string | null>(null);
  const mutation = useMutation(refresh);
  const make = async (): Promise<void> => {
    const reply = await mutation.run(playerApi.newRecovery());
    if (reply.ok) setLink(pairingLink(reply.value.code));
  };
  const replace = t('replace-recovery');
  return (
    <>
      <ConfirmButton
        question={hasRecoveryLink ? { title: replace, text: t('replace-recovery-text'), yes: replace } : null}
        onConfirm={() => mutation.isBusy || void make()}
      >
        {hasRecoveryLink ? replace : t('make-recovery')}
      </ConfirmButton>
      <Problem text={mutation.problem} />
      {link && (
        <Dialog title={t('recovery-link')} onClose={() => setLink(null)}>
          <p>{t('recovery-text')}</p>
          <CopyField label={t('recovery-link')} text={link} />
          <button
            onClick={() => downloadText(`${common('product')} ${t('recovery-link')}`, 'txt', `${link}\n`)}
          >
            {t('save-file')}
          </button>
        </Dialog>
      )}
    </>
  );
}
