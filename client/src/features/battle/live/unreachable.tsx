import type { ErrorBody } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { lazy } from '../../../ui/controls';
import { lastVisit } from '../../../data/storage/club-visit';
import { forgetMatch } from '../../../data/storage/own-matches';
import { t } from '../../../text';
import { withClubText } from '../../club/with-text';
import { MessagePage, TroublePage } from '../../../ui/page';

const UnplayedMatch = lazy(async () => (await withClubText(import('../../club/unplayed-match'))).UnplayedMatch);

export function Unreachable({ code, error }: { code: string; error: ErrorBody['error'] }): VNode {
  useEffect(() => {
    if (error.code === 'no-such-match') forgetMatch(code);
  }, []);
  const visit = lastVisit.value;
  if (error.code === 'no-such-match' && visit?.match === code) return <UnplayedMatch visit={visit} />;
  if (error.code === 'no-such-match')
    return <MessagePage title={t('missing-title')} text={t('missing-text')} />;
  const isBarred = ['removed', 'closed-to-spectators', 'members-only'].includes(error.code);
  return isBarred ? (
    <MessagePage title={t('barred-title')} text={error.message} />
  ) : (
    <TroublePage text={error.code === 'no-server' ? undefined : error.message} />
  );
}
