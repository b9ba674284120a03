import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { api } from '../../data/net/api';
import { gameIds } from '../../games/registry';
import { t } from '../../text';
import { CodeInput, Icon, Problem } from '../../ui/controls';
import { clubPathIn, matchPathIn, pairingCodeIn } from '../../ui/links/pasted-code';
import { Page } from '../../ui/page';
import { useFetched } from '../../ui/use-fetched';
import { OwnClubs } from '../club/parts';
import { LocalMatches, OfflineNote } from '../match/local/parts';
import { Inbox, TurnsWaiting } from '../player/parts';
import { PublicMatches } from '../spectate/public-matches';
import { GameExtras, GameTile } from './game-tile';
import { HomeParty } from './home-party';
import './home.css';

export function HomePage(): VNode {
  const server = useFetched(api.server, []);
  return (
    <Page>
      <div class="home-hero">
        <header>
          <h1>{t('home-title')}</h1>
          <p class="home-lead">{t('home-lead')}</p>
        </header>
        <div class="home-actions">
          <TurnsWaiting />
          <CodeForm />
        </div>
      </div>
      <div class="game-cards">
        {gameIds.map((game) => (
          <GameTile key={game} game={game} />
        ))}
      </div>
      <HomeParty />
      {server.error && <OfflineNote />}
      <Inbox />
      <LocalMatches />
      <OwnClubs />
      <div class="game-extras">
        {gameIds.map((game) => (
          <GameExtras key={game} game={game} />
        ))}
      </div>
      <div class="row wrap more-ways">
        <Link href="/daily" class="button large">
          <Icon name="star" />
          {t('daily')}
        </Link>
        <Link href="/clubs" class="button large">
          <Icon name="flag" />
          {t('start-club')}
        </Link>
      </div>
      {server.value?.hasPublicLists !== false && <PublicMatches />}
    </Page>
  );
}

function CodeForm(): VNode {
  const [, navigate] = useLocation();
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);
  const join = (event: Event): void => {
    event.preventDefault();
    const pairing = pairingCodeIn(text);
    const path = pairing ? `/me#pair=${pairing}` : (matchPathIn(text) ?? clubPathIn(text));
    if (path) navigate(path);
    else setWrong(true);
  };
  return (
    <form class="stack" onSubmit={join}>
      <div class="row">
        <CodeInput label={t('have-code')} value={text} onChange={setText} />
        <button>{t('join')}</button>
      </div>
      <Problem text={isWrong ? t('bad-code') : null} />
    </form>
  );
}
