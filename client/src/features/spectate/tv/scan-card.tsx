import type { VNode } from 'preact';
import { shareUrl } from '../../../data/net/share-url';
import { t as common } from '../../../text';
import { useLoaded } from '../../../ui/controls';
import { QrCode } from '../../../ui/qr-code';

/** An invitation as a large QR code, and as a code to type on the home page. */
export function ScanCard({ label, path, code }: { label: string; path: string; code: string }): VNode {
  const root = useLoaded(() => shareUrl(''));
  return (
    <div class="plate scan-card">
      <h2>{label}</h2>
      {root && <QrCode text={root + path} label={common('qr-code')} />}
      <p>{root?.replace(/^https?:\/\/|\/$/g, '')}</p>
      <strong class="code">{code}</strong>
    </div>
  );
}
