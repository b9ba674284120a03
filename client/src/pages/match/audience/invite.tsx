import type { VNode } from 'preact';
import { encode } from 'uqr';
import { CopyField, useLoaded } from '../../../kit/controls';
import { shareUrl } from '../../../net/share-url';
import { t } from '../../../text';
import type { MatchProps } from '../props';

export function Invite({ session: { code }, room }: MatchProps): VNode | null {
  const link = useLoaded(() => shareUrl(`m/${code}`));
  if (!link) return null;
  return (
    <>
      <CopyField label={t('invite-link')} text={link} />
      <div class="row invite">
        <QrCode text={link} />
        <div class="stack tight">
          <small>{t('code')}</small>
          <strong class="code">{code}</strong>
          <small>{t(room.closedToSpectators ? 'invite-help-closed' : 'invite-help')}</small>
        </div>
      </div>
    </>
  );
}

function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { border: 3 });
  const modules = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('qr-code')}
      shape-rendering="crispEdges"
    >
      <path d={modules} />
    </svg>
  );
}
