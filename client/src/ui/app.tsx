import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Route, Router, Switch } from 'wouter-preact';
import { gameCards, isGameId } from '../games/registry';
import { t } from '../text';
import { HomePage } from './home/home-page';
import { MatchPage } from './match/match-page';
import { LoadingPage, MessagePage, TroublePage } from './parts/page';
import { useLoaded } from './parts/use-loaded';
import { SetupPage } from './setup/setup-page';
import { DropZone } from './replay/drop-zone';
import { ReplayPage } from './replay/replay-page';
import { TvPage } from './watch/tv-page';

const base = new URL(document.baseURI).pathname.replace(/\/$/, '');

const workshops = Object.values(gameCards).flatMap(({ workshop }) => workshop ?? []);

function LazyPage({ load }: { load: () => Promise<() => VNode> }): VNode {
  const Loaded = useLoaded(load) ?? LoadingPage;
  return <Loaded />;
}

export function App(): VNode {
  const [error] = useErrorBoundary(reportError) as [unknown, unknown];
  const noPage = <MessagePage title={t('no-page-title')} text={t('no-page-text')} />;
  return (
    <Router base={base}>
      <DropZone />
      {error ? (
        <TroublePage />
      ) : (
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/new/:game">
            {({ game }) => (isGameId(game) ? <SetupPage key={game} game={game} /> : noPage)}
          </Route>
          <Route path="/m/:code">{({ code }) => <MatchPage key={code} code={code} />}</Route>
          {workshops.map(({ path, load }) => (
            <Route key={path} path={`/${path}`}>
              <LazyPage load={load} />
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
          <Route path="/replay" component={ReplayPage} />
          <Route>{noPage}</Route>
        </Switch>
      )}
    </Router>
  );
}
