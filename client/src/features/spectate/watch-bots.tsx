import { at, type GameId } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameIds } from '../../games/registry';
import { Problem } from '../../ui/controls';
import { api } from '../../data/net/api';
import { rememberedPassword } from '../../data/storage/credentials';
import { t } from '../../text';

const anyGame = (): GameId => at(gameIds, Math.floor(Math.random() * gameIds.length));

export function WatchBots({ onStart }: { onStart: (code: string) => void }): VNode {
  const [problem, setProblem] = useState<string | null>(null);
  const [isSending, setSending] = useState(false);
  const start = async (): Promise<void> => {
    setSending(true);
    const reply = await api.create({
      game: anyGame(),
      preset: 'standard',
      seats: ['normal', 'normal'],
      public: true,
      password: rememberedPassword.read() ?? undefined,
    });
    setSending(false);
    if (reply.ok) onStart(reply.value.code);
    else setProblem(reply.error.message);
  };
  return (
    <>
      <button disabled={isSending} onClick={() => void start()}>
        {t('watch-bots')}
      </button>
      <Problem text={problem} />
    </>
  );
}
