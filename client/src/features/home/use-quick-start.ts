import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { t } from '../../text';
import type { Opponents } from '../setup/party-card';

interface QuickStart {
  readonly isSending: boolean;
  readonly problem: string | null;
  readonly start: (against: Opponents) => void;
}

/** Creates a match and goes to it. The code for that is loaded on the first click. */
export function useQuickStart(game: GameId, preset: string): QuickStart {
  const [, navigate] = useLocation();
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const start = async (against: Opponents): Promise<void> => {
    setSending(true);
    const path = await import('../setup/quick-start')
      .then(({ quickStart }) => quickStart(game, preset, against))
      .catch(() => null);
    setSending(false);
    if (path?.ok) navigate(path.value);
    // The set-up page asks for the password.
    else if (path?.error.code === 'wrong-password') navigate(`/new/${game}`);
    else setProblem(path?.error.message ?? t('no-server'));
  };
  return { isSending, problem, start: (against) => void start(against) };
}
