import type { GameId } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { Route, Router, Switch } from 'wouter-preact';
import { gameCards, isGameId, loadView } from '../games/registry';
import { Boundary, lazy, TapShield } from '../ui/controls';
import { ExplainMissingMatch } from '../features/battle/live/unreachable';
import { explainMissingMatch, MatchReadyRedirect } from '../features/club/parts';
import { DeviceNotice } from '../features/player/device-notice';
import { KeysHelp } from '../ui/keys-help';
import { LoadingPage, MissingPage, Page, TroublePage } from '../ui/page';
import { SettingsDialog } from './settings';
import { HomePage } from '../features/home/home-page';
import { SignedOutNotice } from '../features/player/parts';
import { DropZone } from '../features/replay/drop-zone';

const base = new URL(document.baseURI).pathname.replace(/\/$/, '');

const page = <Props extends object>(
  load: () => Promise<(props: Props) => VNode>,
): ((props: Props) => VNode) => lazy(load, LoadingPage, () => <TroublePage />);

const MatchPage = page(async () => (await import('../features/match/match-page')).MatchPage);
const TvPage = page(async () => (await import('../features/spectate/tv/tv-page')).TvPage);
const ReelPage = page(async () => (await import('../features/spectate/moments/reel-page')).ReelPage);
const ScreenPage = page(async () => (await import('../features/club/screen/screen-page')).ScreenPage);
const LocalPage = page(async () => (await import('../features/match/local/local-page')).LocalPage);
const DailyPage = page<object>(async () => (await import('../features/solo/daily-page')).DailyPage);
const ReplayPage = page<object>(async () => (await import('../features/replay/replay-page')).ReplayPage);
const MePage = page<object>(async () => (await import('../features/player/me-page')).MePage);
const ClubPage = page(async () => (await import('../features/club/club-page')).ClubPage);
const ClubsPage = page<object>(async () => (await import('../features/club/clubs-page')).ClubsPage);
const workshops = gameCards.flatMap(({ id, workshop }) => {
  if (!workshop) return [];
  const Workshop = page<object>(async () => {
    const [Content] = await Promise.all([workshop.load(), loadView(id)]);
    return () => (
      <Page title={workshop.title}>
        <h1>{workshop.title}</h1>
        <Content />
      </Page>
    );
  });
  return [{ path: workshop.path, Workshop }];
});
const gamePages: Readonly<Record<string, (props: { game: GameId; id?: string }) => VNode>> = {
  '/new/:game': page(async () => (await import('../features/setup/setup-page')).SetupPage),
  '/learn/:game/:id?': page(async () => (await import('../features/solo/lessons/learn-page')).LearnPage),
  '/campaign/:game/:id?': page(async () => (await import('../features/solo/campaign-page')).CampaignPage),
  '/daily/:game': page(async () => (await import('../features/solo/challenge-screen')).ChallengeScreen),
  '/editor/:game': page(async () => (await import('../features/editor/editor-page')).EditorPage),
  '/rules/:game': page(async () => (await import('../features/battle/rule-book')).RuleBookPage),
};

export function App(): VNode {
  return (
    <Router base={base}>
      <DropZone />
      <KeysHelp />
      <SettingsDialog />
      <DeviceNotice />
      <SignedOutNotice />
      <MatchReadyRedirect />
      <ExplainMissingMatch.Provider value={explainMissingMatch}>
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
          <Route path="/local/:code">{({ code }) => <LocalPage key={code} code={code} />}</Route>
          <Route path="/daily">
            <DailyPage />
          </Route>
          {workshops.map(({ path, Workshop }) => (
            <Route key={path} path={`/${path}`}>
              <Workshop />
            </Route>
          ))}
          <Route path="/m/:code/highlights">{({ code }) => <ReelPage key={code} code={code} />}</Route>
          <Route path="/m/:code/moments/:seq">
            {({ code, seq }) => <ReelPage key={`${code} ${seq}`} code={code} seq={Number(seq)} />}
          </Route>
          <Route path="/tv/:code?">{({ code }) => <TvPage code={code} isEmbed={false} />}</Route>
          <Route path="/embed/:code">
            {({ code }) => <TvPage code={code === 'tv' ? undefined : code} isEmbed />}
          </Route>
          <Route path="/screen">
            <ScreenPage code={undefined} />
          </Route>
          <Route path="/c/:code/tv">{({ code }) => <ScreenPage code={code} />}</Route>
          <Route path="/me">
            <MePage />
          </Route>
          <Route path="/clubs">
            <ClubsPage />
          </Route>
          <Route<{ code: string; tab?: string; event?: string }> path="/c/:code/:tab?/:event?">
            {(place) => <ClubPage key={place.code} {...place} />}
          </Route>
          <Route path="/replay">
            <ReplayPage />
          </Route>
          <Route component={MissingPage} />
        </Switch>
      </ExplainMissingMatch.Provider>
      <TapShield />
    </Router>
  );
}
