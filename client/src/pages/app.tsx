import type { GameId } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { Route, Router, Switch } from 'wouter-preact';
import { gameCards, isGameId } from '../games/registry';
import { HomePage } from './home/home-page';
import { KeysHelp } from './frame/keys-help';
import { lazy } from '../kit/controls/lazy';
import { Boundary } from '../kit/controls/loading';
import { DeviceNotice } from './frame/device-notice';
import { LoadingPage, MissingPage, TroublePage } from './frame/page';
import { TapShield } from '../kit/controls/tap-shield';
import { DropZone } from './replay/drop-zone';

const base = new URL(document.baseURI).pathname.replace(/\/$/, '');

const page = <Props extends object>(
  load: () => Promise<(props: Props) => VNode>,
): ((props: Props) => VNode) => lazy(load, LoadingPage, () => <TroublePage />);

const MatchPage = page(async () => (await import('./match/match-page')).MatchPage);
const TvPage = page(async () => (await import('./watch/tv-page')).TvPage);
const ReplayPage = page<object>(async () => (await import('./replay/replay-page')).ReplayPage);
const workshops = Object.values(gameCards).flatMap(({ workshop }) =>
  workshop ? [{ path: workshop.path, Workshop: page<object>(workshop.load) }] : [],
);
const gamePages: Readonly<Record<string, (props: { game: GameId; id?: string }) => VNode>> = {
  '/new/:game': page(async () => (await import('./setup/setup-page')).SetupPage),
  '/learn/:game/:id?': page(async () => (await import('./learn/learn-page')).LearnPage),
  '/editor/:game': page(async () => (await import('./editor/editor-page')).EditorPage),
  '/rules/:game': page(async () => (await import('./learn/rule-book')).RuleBookPage),
};

export function App(): VNode {
  return (
    <Router base={base}>
      <DropZone />
      <KeysHelp />
      <DeviceNotice />
      <Switch>
        <Route path="/">
          <Boundary fallback={<TroublePage />}>
            <HomePage />
          </Boundary>
        </Route>
        {Object.entries(gamePages).map(([path, GamePage]) => (
          <Route<{ game: string; id?: string }> key={path} path={path}>
            {({ game, id }) =>
              isGameId(game) ? <GamePage key={game} game={game} id={id} /> : <MissingPage />
            }
          </Route>
        ))}
        <Route path="/m/:code">{({ code }) => <MatchPage key={code} code={code} />}</Route>
        {workshops.map(({ path, Workshop }) => (
          <Route key={path} path={`/${path}`}>
            <Workshop />
          </Route>
        ))}
        <Route path="/tv">
          <TvPage layout="play" />
        </Route>
        <Route path="/embed/tv">
          <TvPage layout="bare" />
        </Route>
        <Route path="/embed/:code">
          {({ code }) => <MatchPage key={code} code={code} onlooker={{ layout: 'bare' }} />}
        </Route>
        <Route path="/replay">
          <ReplayPage />
        </Route>
        <Route component={MissingPage} />
      </Switch>
      <TapShield />
    </Router>
  );
}
