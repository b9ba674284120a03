import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { wantsNotification, wasOfferedAlerts } from '../../data/storage/preferences';
import { t as common } from '../../text';
import { Notice, Toggle } from '../../ui/controls';
import { alertBlocker, alertStatus, turnAlertsOff, turnAlertsOn } from './alerts';
import './player.css';
import { t } from './text';

export function AlertSwitch(): VNode {
  const state = alertBlocker() ?? alertStatus.value;
  const isImpossible = alertBlocker() !== null && state !== 'blocked';
  return (
    <div class="stack none">
      <Toggle
        label={t('alert-switch')}
        value={wantsNotification.value && alertBlocker() === null}
        disabled={isImpossible}
        onChange={(isWanted) => void (isWanted ? turnAlertsOn() : turnAlertsOff())}
      />
      <small role="status">{state && t(`alerts-${state}`)}</small>
    </div>
  );
}

export function AlertOffer(): VNode {
  const [isTaken, setTaken] = useState(false);
  const close = (): void => void (wasOfferedAlerts.value = true);
  const take = async (): Promise<void> => {
    setTaken(true);
    await turnAlertsOn();
    if (alertStatus.peek() === 'push' || alertStatus.peek() === null) close();
  };
  const isWorthAsking = !wantsNotification.value && [null, 'needs-home-screen'].includes(alertBlocker());
  if (!isTaken && !isWorthAsking) return <></>;
  return (
    <Notice
      class="card row wrap alert-offer"
      actions={
        <>
          {!isTaken && <button onClick={() => void take()}>{t('alert-yes')}</button>}
          <button onClick={close}>{isTaken ? common('close') : t('alert-no')}</button>
        </>
      }
    >
      {isTaken ? t(`alerts-${alertStatus.value ?? 'asking'}`) : t('alert-offer')}
    </Notice>
  );
}
