import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { cardOf, gameName } from '../../games/registry';
import { t } from '../../text';
import { Picture, Problem, useLoaded } from '../../ui/controls';

export function GameTile({ game }: { game: GameId }): VNode {
  const [card, name] = [cardOf(game), gameName(game)];
  // Ignore failures: the tile works without its picture.
  const cover = useLoaded(() => card.cover().catch(() => null));
  return (
    <article class="card game-card" aria-label={name}>
      <div class="cover">{cover && <Picture art={cover} pixels={900} />}</div>
      <div class="stack">
        <div class="row spread">
          <h2>{name}</h2>
          <small>{t('player-range', { max: card.maxSeats })}</small>
        </div>
        <p>{card.pitch}</p>
        <StartButtons game={game} />
        <div class="row wrap lesser">
          <Link href={`/new/${game}`} aria-label={`${t('set-up')}: ${name}`}>
            {t('set-up')}
          </Link>
          <Link href={`/learn/${game}`} aria-label={t('learn-game', { game: name })}>
            {t('learn')}
          </Link>
          <Link href={`/campaign/${game}`} aria-label={`${t('campaign')}: ${name}`}>
            {t('campaign')}
          </Link>
          <Link href={`/editor/${game}`} aria-label={`${t('maps')}: ${name}`}>
            {t('maps')}
          </Link>
          {card.workshop && <Link href={`/${card.workshop.path}`}>{card.workshop.title}</Link>}
        </div>
      </div>
    </article>
  );
}

function StartButtons({ game }: { game: GameId }): VNode {
  const [, navigate] = useLocation();
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const start = async (against: 'bot' | 'friend'): Promise<void> => {
    setSending(true);
    const path = await import('../setup/quick-start')
      .then(({ quickStart }) => quickStart(game, against))
      .catch(() => null);
    setSending(false);
    if (path?.ok) navigate(path.value);
    // The set-up page asks for the password.
    else if (path?.error.code === 'wrong-password') navigate(`/new/${game}`);
    else setProblem(path?.error.message ?? t('no-server'));
  };
  return (
    <>
      <div class="row wrap fill">
        {(['bot', 'friend'] as const).map((against) => (
          <button key={against} class="primary" disabled={isSending} onClick={() => void start(against)}>
            {t(`play-${against}`)}
          </button>
        ))}
      </div>
      <Problem text={problem} />
    </>
  );
}
