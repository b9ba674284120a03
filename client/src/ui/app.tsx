import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Route, Router, Switch } from 'wouter-preact';
import { isGameId } from '../games/registry';
import { t } from '../text';
import { HomePage } from './home/home-page';
import { MatchPage } from './match/match-page';
import { MessagePage, TroublePage } from './parts/page';
import { SetupPage } from './setup/setup-page';

const base = new URL(document.baseURI).pathname.replace(/\/$/, '');

export function App(): VNode {
  const [error] = useErrorBoundary(reportError) as [unknown, unknown];
  const noPage = <MessagePage title={t('no-page-title')} text={t('no-page-text')} />;
  return (
    <Router base={base}>
      {error ? (
        <TroublePage />
      ) : (
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/new/:game">
            {({ game }) => (isGameId(game) ? <SetupPage key={game} game={game} /> : noPage)}
          </Route>
          <Route path="/m/:code">{({ code }) => <MatchPage key={code} code={code} />}</Route>
          <Route>{noPage}</Route>
        </Switch>
      )}
    </Router>
  );
}
