import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import { createContext, type VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { forgetMatch } from '../../../data/storage/own-matches';
import { t } from '../../../text';
import { MessagePage, TroublePage } from '../../../ui/page';

/** Lets another feature explain why a match is missing. The function returns null if it cannot. */
export const ExplainMissingMatch = createContext<(code: string) => VNode | null>(() => null);

export function Unreachable({ code, error }: { code: string; error: ErrorBody['error'] }): VNode {
  const explain = useContext(ExplainMissingMatch);
  useEffect(() => {
    if (error.code === 'no-such-match') forgetMatch(code);
  }, []);
  if (error.code === 'no-such-match')
    return explain(code) ?? <MessagePage title={t('missing-title')} text={t('missing-text')} />;
  const isBarred = ['removed', 'closed-to-spectators', 'members-only'].includes(error.code);
  return isBarred ? (
    <MessagePage title={t('barred-title')} text={error.message} />
  ) : (
    <TroublePage text={error.code === 'no-server' ? undefined : error.message} />
  );
}
