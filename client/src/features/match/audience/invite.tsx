import type { VNode } from 'preact';
import { shareUrl } from '../../../data/net/share-url';
import { t } from '../../../text';
import { CopyField, useLoaded } from '../../../ui/controls';
import { QrCode } from '../../../ui/qr-code';
import type { MatchProps } from '../../battle/live/props';

export function Invite({ session: { code }, room }: MatchProps): VNode | null {
  const link = useLoaded(() => shareUrl(`m/${code}`));
  if (!link) return null;
  return (
    <>
      <CopyField label={t('invite-link')} text={link} />
      <div class="row invite">
        <QrCode text={link} label={t('qr-code')} />
        <div class="stack tight">
          <small>{t('code')}</small>
          <strong class="code">{code}</strong>
          <small>
            {t(
              room.membersOnly
                ? 'invite-help-members'
                : room.closedToSpectators
                  ? 'invite-help-closed'
                  : 'invite-help',
            )}
          </small>
        </div>
      </div>
      <a class="quiet-link" href={`tv/${code}`} target="_blank">
        {t('big-screen')}
      </a>
    </>
  );
}
