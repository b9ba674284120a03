import type { PlayerName } from '@tabletop-tanks/shared/protocol/players';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { playerApi } from '../../data/net/api';
import { me, refreshMe } from '../../data/player/me';
import { holdsOthersWork, waitForWorkRemoval } from '../../data/player/unsaved-work';
import { personName } from '../../text/names';
import { CodeInput, Problem, QuestionDialog } from '../../ui/controls';
import { pairingCodeIn } from '../../ui/links/pasted-code';
import { Section } from '../../ui/page';
import { useMutation } from '../../ui/use-mutation';
import { t } from './text';

/** The form for a pairing code. It always asks to confirm, because a stranger's link could take over this device's player. */
export function PairingForm({ onPaired }: { onPaired: () => void }): VNode {
  const [, navigate] = useLocation();
  const [text, setText] = useState('');
  const [owner, setOwner] = useState<(PlayerName & { code: string }) | null>(null);
  const [isCookieBlocked, setCookieBlocked] = useState(false);
  const mutation = useMutation();
  const preview = async (typed: string): Promise<void> => {
    const code = pairingCodeIn(typed) ?? typed;
    const [reply] = await Promise.all([mutation.run(playerApi.previewPairing({ code })), refreshMe()]);
    setOwner(reply.ok ? { ...reply.value, code } : null);
  };
  const pair = async (code: string, player: string): Promise<void> => {
    if (!me.peek() && holdsOthersWork(player)) await waitForWorkRemoval();
    if (!(await mutation.run(playerApi.pair({ code }))).ok) return;
    const who = await refreshMe();
    setCookieBlocked(who.ok && !who.value);
    setText('');
    onPaired();
  };
  useEffect(() => {
    const readLink = (): void => {
      const code = pairingCodeIn(location.hash);
      if (code === null) return;
      navigate('/me', { replace: true });
      setText(code);
      void preview(code);
    };
    readLink();
    window.addEventListener('hashchange', readLink);
    return () => window.removeEventListener('hashchange', readLink);
  }, []);
  const isOwnCode = owner !== null && owner.id === me.value?.id;
  return (
    <Section title={t('have-player')}>
      <p class="muted">{t('have-player-text')}</p>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          void preview(text);
        }}
      >
        <CodeInput label={t('pairing-code')} value={text} onChange={setText} />
        <button>{t('pair')}</button>
      </form>
      <Problem
        text={isOwnCode ? t('already-you') : isCookieBlocked ? t('cookie-blocked') : mutation.problem}
      />
      {owner && !isOwnCode && (
        <QuestionDialog
          question={{
            title: t('ask-pair', { name: personName(owner.name) }),
            text: me.value ? t('ask-merge-text', { name: personName(me.value.name) }) : t('ask-pair-text'),
            yes: t('pair'),
          }}
          onAnswer={(isYes) => {
            setOwner(null);
            if (isYes) void pair(owner.code, owner.id);
          }}
        />
      )}
    </Section>
  );
}
