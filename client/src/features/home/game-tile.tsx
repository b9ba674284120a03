import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { MAX_SEATS } from '@tabletop-tanks/shared/engine/seats';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { cardOf, gameName } from '../../games/registry';
import { t } from '../../text';
import { Icon, Picture, Problem, useLoaded } from '../../ui/controls';
import { useQuickStart } from './use-quick-start';

export function GameTile({ game }: { game: GameId }): VNode {
  const [card, name] = [cardOf(game), gameName(game)];
  // Ignore failures: the tile works without its picture.
  const cover = useLoaded(() => card.cover().catch(() => null));
  return (
    <article class="card game-card" aria-label={name}>
      <div class="cover">{cover && <Picture art={cover} pixels={900} />}</div>
      <div class="stack game-front">
        <h2>{name}</h2>
        <p class="muted pitch">{card.pitch}</p>
        <StartButtons game={game} />
      </div>
      <Link href={`/new/${game}`} class="button game-setup" aria-label={`${t('set-up')}: ${name}`}>
        <Icon name="sliders" />
        <span>{t('set-up')}</span>
      </Link>
    </article>
  );
}

/** What a game has besides matches. Its pitch shows here when its tile has no room for it. */
export function GameExtras({ game }: { game: GameId }): VNode {
  const [card, name] = [cardOf(game), gameName(game)];
  return (
    <section class="card stack" aria-label={t('more-of', { game: name })}>
      <div class="row wrap spread">
        <strong>{name}</strong>
        <small>{t('player-range', { max: MAX_SEATS })}</small>
      </div>
      <p class="muted pitch">{card.pitch}</p>
      <div class="row wrap fill tight">
        <Link href={`/learn/${game}`} class="button" aria-label={t('learn-game', { game: name })}>
          {t('learn')}
        </Link>
        <Link href={`/campaign/${game}`} class="button" aria-label={`${t('campaign')}: ${name}`}>
          {t('campaign')}
        </Link>
        <Link href={`/editor/${game}`} class="button" aria-label={`${t('maps')}: ${name}`}>
          {t('maps')}
        </Link>
        {card.workshop && (
          <Link href={`/${card.workshop.path}`} class="button">
            {card.workshop.title}
          </Link>
        )}
      </div>
    </section>
  );
}

function StartButtons({ game }: { game: GameId }): VNode {
  const { isSending, problem, start } = useQuickStart(game, 'standard');
  return (
    <>
      <div class="row wrap fill">
        {(['bot', 'friend'] as const).map((against) => (
          <button
            key={against}
            class={against === 'bot' ? 'primary' : undefined}
            disabled={isSending}
            onClick={() => start(against)}
          >
            {t(`play-${against}`)}
          </button>
        ))}
      </div>
      <Problem text={problem} />
    </>
  );
}
