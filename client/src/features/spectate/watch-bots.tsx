import { at } from '@tabletop-tanks/shared/basics/lists';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { VNode } from 'preact';
import { api } from '../../data/net/api';
import { rememberedPassword } from '../../data/storage/credentials';
import { gameIds } from '../../games/registry';
import { t } from '../../text';
import { Problem } from '../../ui/controls';
import { useMutation } from '../../ui/use-mutation';

const anyGame = (): GameId => at(gameIds, Math.floor(Math.random() * gameIds.length));

export function WatchBots({ onStart }: { onStart: (code: string) => void }): VNode {
  const { isBusy, problem, run } = useMutation();
  const start = async (): Promise<void> => {
    const reply = await run(
      api.create({
        game: anyGame(),
        preset: 'standard',
        seats: ['normal', 'normal'],
        public: true,
        password: rememberedPassword.read() ?? undefined,
      }),
    );
    if (reply.ok) onStart(reply.value.code);
  };
  return (
    <>
      <button disabled={isBusy} onClick={() => void start()}>
        {t('watch-bots')}
      </button>
      <Problem text={problem} />
    </>
  );
}
