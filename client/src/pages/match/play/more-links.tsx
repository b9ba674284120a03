import type { VNode } from 'preact';
import { CopyField, useLoaded } from '../../../kit/controls';
import { shareUrl } from '../../../net/share-url';
import { makeSeatFragment } from '../../../storage/credentials';
import { t } from '../../../text';
import type { PlayProps } from '../props';

export function MoreLinks({
  session: { code, credentials, role },
  seq,
}: PlayProps & { seq: number }): VNode | null {
  const root = useLoaded(() => shareUrl(''));
  if (!root) return null;
  const links: [string, string][] = [
    [t('move-link', { seq }), `${root}m/${code}?move=${seq}`],
    [t('embed-link'), `${root}embed/${code}`],
  ];
  if (role.value.seats.length > 0)
    links.push([t('seat-link'), `${root}m/${code}${makeSeatFragment(credentials)}`]);
  return (
    <details>
      <summary>{t('more-links')}</summary>
      <div class="stack tight">
        {links.map(([label, link]) => (
          <div key={label}>
            <small>{label}</small>
            <CopyField label={label} text={link} />
          </div>
        ))}
      </div>
    </details>
  );
}
