import type { VNode } from 'preact';
import { shareUrl } from '../../data/net/share-url';
import { t as common } from '../../text';
import { CopyField, useLoaded } from '../../ui/controls';
import { QrCode } from '../../ui/qr-code';
import { t } from './text';

export function Invitation({ code }: { code: string }): VNode | null {
  const root = useLoaded(() => shareUrl(''));
  if (!root) return null;
  const link = `${root}c/${code}`;
  return (
    <>
      <CopyField label={common('invite-link')} text={link} />
      <div class="row invite">
        <QrCode text={link} label={common('qr-code')} />
        <div class="stack tight">
          <small>{common('code')}</small>
          <strong class="code">{code}</strong>
          <small>{t('invite-help')}</small>
        </div>
      </div>
    </>
  );
}
