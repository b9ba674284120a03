import { PAIRING } from '@tabletop-tanks/shared/player/limits';
import type { Device } from '@tabletop-tanks/shared/player/views';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playerApi } from '../../data/net/api';
import { timeInWords } from '../../text/time';
import { LoadingLine, Problem, useTicking } from '../../ui/controls';
import { QrCode } from '../../ui/qr-code';
import { useMutation } from '../../ui/use-mutation';
import { t } from './text';

/** The code goes in the URL fragment, which browsers never send, so it stays out of server logs. */
export function pairingLink(code: string): string {
  return new URL(`me#pair=${code}`, document.baseURI).href;
}

/** Shows a pairing code until a new device appears in `devices`. */
export function PairingOffer({ devices }: { devices: readonly Device[] }): VNode {
  const [known] = useState(devices.map(({ id }) => id));
  const [offer, setOffer] = useState<{ code: string; endsAt: number } | null>(null);
  const mutation = useMutation();
  const ask = async (): Promise<void> => {
    const endsAt = Date.now() + PAIRING.minutes * 60_000;
    const reply = await mutation.run(playerApi.newPairing());
    if (reply.ok) setOffer({ code: reply.value.code, endsAt });
  };
  useEffect(() => void ask(), []);
  useTicking();
  if (devices.some(({ id }) => !known.includes(id))) return <p role="status">{t('paired')}</p>;
  if (!offer && !mutation.problem) return <LoadingLine />;
  const seconds = Math.ceil(((offer?.endsAt ?? 0) - Date.now()) / 1000);
  if (!offer || seconds <= 0)
    return (
      <>
        <Problem text={mutation.problem ?? t('code-expired')} />
        <button onClick={() => void ask()}>{t('new-code')}</button>
      </>
    );
  return (
    <>
      <div class="row invite">
        <QrCode text={pairingLink(offer.code)} label={t('pair-qr')} />
        <div class="stack tight">
          <strong class="code" translate={false}>
            {offer.code}
          </strong>
          <small>{t('expires-in', { time: timeInWords(seconds) })}</small>
        </div>
      </div>
      <p>{t('pair-text')}</p>
      <small>{t('pair-warning')}</small>
    </>
  );
}
