import type { ErrorBody } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { forgetMatch } from '../../storage/own-matches';
import { t } from '../../text';
import { MessagePage, TroublePage } from '../frame/page';

export function Unreachable({ code, error }: { code: string; error: ErrorBody['error'] }): VNode {
  useEffect(() => {
    if (error.code === 'no-such-match') forgetMatch(code);
  }, []);
  if (error.code === 'no-such-match')
    return <MessagePage title={t('missing-title')} text={t('missing-text')} />;
  const isBarred = ['removed', 'closed-to-spectators', 'members-only'].includes(error.code);
  return isBarred ? (
    <MessagePage title={t('barred-title')} text={error.message} />
  ) : (
    <TroublePage text={error.code === 'no-server' ? undefined : error.message} />
  );
}
