import type { Device } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AskingButton, CopyField, Dialog, downloadText, Problem } from '../../kit/controls';
import { playerApi } from '../../player/routes';
import { forgetMe } from '../../player/sign-out';
import { sync } from '../../player/sync';
import { t as common } from '../../text';
import { language } from '../../text/language';
import { PairingOffer, pairingLink } from './pairing-offer';
import { WorkOnlyHere } from './saved-work';
import { Section, type ProfileProps } from './section';
import { t } from './text';
import { useErrand } from './use-errand';

export function Devices(props: ProfileProps): VNode {
  const [isPairing, setPairing] = useState(false);
  const [signedOut, setSignedOut] = useState<Device | null>(null);
  const { devices, hasRecoveryLink } = props.profile;
  return (
    <Section title={t('devices')}>
      <p class="muted">{t('devices-text')}</p>
      {devices.map((device) => (
        <DeviceRow key={device.id} device={device} onSignedOut={setSignedOut} {...props} />
      ))}
      {signedOut && (
        <p role="status">
          {t('device-signed-out', { device: labelOf(signedOut) })}{' '}
          {signedOut.hasRecoveryLink && !hasRecoveryLink && <strong>{t('recovery-ended')}</strong>}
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

interface DeviceProps extends ProfileProps {
  readonly device: Device;
  readonly onSignedOut: (device: Device) => void;
}

function DeviceRow({ device, profile, refresh, onSignedOut }: DeviceProps): VNode {
  const errand = useErrand(() => {
    if (device.isThis) return void forgetMe();
    onSignedOut(device);
    refresh();
  });
  const label = labelOf(device);
  const date = new Date(device.seenAt).toLocaleDateString(language, { dateStyle: 'medium' });
  const notes = [
    device.isThis ? t('this-device') : t('last-seen', { date }),
    device.hasAlerts && t('gets-alerts'),
  ];
  const isOnlyWayIn = profile.devices.length === 1 && !profile.hasRecoveryLink;
  return (
    <div class="row seat-row" role="group" aria-label={device.isThis ? t('this-device') : label}>
      <div class="stack none grow">
        <strong>{label}</strong>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </div>
      <AskingButton
        question={{
          title: t('ask-sign-out', { device: label }),
          text: t(!device.isThis ? 'sign-out-text' : isOnlyWayIn ? 'last-device-text' : 'sign-self-out-text'),
          yes: t('sign-out'),
          more: device.isThis ? (
            <WorkOnlyHere isLastWayIn={isOnlyWayIn} />
          ) : device.hasRecoveryLink ? (
            <p>{t('recovery-will-end')}</p>
          ) : undefined,
        }}
        onConfirm={() =>
          void errand.run(sync({ fetchesAnyway: false }).then(() => playerApi.signOut(device.id)))
        }
      >
        {t('sign-out')}
      </AskingButton>
      <Problem text={errand.problem} />
    </div>
  );
}

function RecoveryButton({ profile: { hasRecoveryLink }, refresh }: ProfileProps): VNode {
  const [link, setLink] = useState<string | null>(null);
  const errand = useErrand(refresh);
  const make = async (): Promise<void> => {
    const reply = await errand.run(playerApi.newRecovery());
    if (reply.ok) setLink(pairingLink(reply.value.code));
  };
  const replace = t('replace-recovery');
  return (
    <>
      <AskingButton
        question={hasRecoveryLink ? { title: replace, text: t('replace-recovery-text'), yes: replace } : null}
        onConfirm={() => errand.isBusy || void make()}
      >
        {hasRecoveryLink ? replace : t('make-recovery')}
      </AskingButton>
      <Problem text={errand.problem} />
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
