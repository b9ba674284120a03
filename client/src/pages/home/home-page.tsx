import { parseCode, type GameId } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { cardOf, gameIds, gameName } from '../../games/registry';
import { Picture, Problem, useLoaded } from '../../kit/controls';
import { api } from '../../net/api';
import { t } from '../../text';
import { Page } from '../frame/page';
import { PublicMatches } from '../watch/public-matches';
import { MyMatches } from './my-matches';

export function HomePage(): VNode {
  const server = useLoaded(api.server);
  return (
    <Page>
      <div class="hero">
        <div>
          <h1>{t('home-title')}</h1>
          <p class="muted">{t('home-lead')}</p>
        </div>
        <CodeForm />
      </div>
      <MyMatches />
      <div class="game-cards">
        {gameIds.map((game) => (
          <GameTile key={game} game={game} />
        ))}
      </div>
      {server?.ok && !server.value.hasPublicLists ? null : <PublicMatches />}
    </Page>
  );
}

function GameTile({ game }: { game: GameId }): VNode {
  const card = cardOf(game);
  // The tile is of use without its picture.
  const cover = useLoaded(() => card.cover().catch(() => null));
  return (
    <article class="card game-card">
      <div class="cover">{cover && <Picture art={cover} pixels={900} />}</div>
      <div class="stack">
        <div class="row spread">
          <h2>{gameName(game)}</h2>
          <small>{t('player-range', { max: card.maxSeats })}</small>
        </div>
        <p>{card.pitch}</p>
        <div class="row wrap fill">
          {' '}
          <Link href={`/new/${game}`} class="button primary whole">
            {t('play-game', { game: gameName(game) })}
          </Link>
          <Link href={`/learn/${game}`} class="button" aria-label={t('learn-game', { game: gameName(game) })}>
            {t('learn')}
          </Link>
          <Link href={`/editor/${game}`} class="button" aria-label={`${t('maps')}: ${gameName(game)}`}>
            {t('maps')}
          </Link>
          {card.workshop && (
            <Link href={`/${card.workshop.path}`} class="button">
              {card.workshop.title}
            </Link>
          )}
        </div>
      </div>
    </article>
  );
}

function CodeForm(): VNode {
  const [, navigate] = useLocation();
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);
  const join = (event: Event): void => {
    event.preventDefault();
    const code = parseCode(text.trim().split('/').at(-1) ?? '');
    if (code) navigate(`/m/${code}`);
    else setWrong(true);
  };
  return (
    <form class="stack" onSubmit={join}>
      <div class="row">
        <input
          type="text"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          placeholder={t('have-code')}
          aria-label={t('have-code')}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button>{t('join')}</button>
      </div>
      <Problem text={isWrong ? t('bad-code') : null} />
    </form>
  );
}
