import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { MATCH_PAGE_PATHS, PAGE_PATHS, type PagePath } from '@tabletop-tanks/shared/protocol/pages';
import type { VNode } from 'preact';
import { Route, Router, Switch } from 'wouter-preact';
import { ExplainMissingMatch } from '../features/battle/live/unreachable';
import { explainMissingMatch, MatchReadyRedirect } from '../features/club/parts';
import { HomePage } from '../features/home/home-page';
import { DeviceNotice } from '../features/player/device-notice';
import { SignedOutNotice } from '../features/player/parts';
import { DropZone } from '../features/replay/drop-zone';
import { gameCards, isGameId, loadView } from '../games/registry';
import { Boundary, lazy, TapShield } from '../ui/controls';
import { KeysHelp } from '../ui/keys-help';
import { LoadingPage, MissingPage, Page, TroublePage } from '../ui/page';
import { SettingsDialog } from './settings';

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
  return <Route key={id} path={`/${workshop.path}`} component={Workshop} />;
});

function gamePage(
  load: () => Promise<(props: { game: GameId; id?: string }) => VNode>,
): (params: { game: string; id?: string }) => VNode {
  const GamePage = page(load);
  return ({ game, id }) => (isGameId(game) ? <GamePage key={game} game={game} id={id} /> : <MissingPage />);
}

type ParamsOf<Path> = Path extends `${infer Head}/${infer Rest}`
  ? ParamsOf<Head> & ParamsOf<Rest>
  : Path extends `:${infer Name}?`
    ? Partial<Record<Name, string>>
    : Path extends `:${infer Name}`
      ? Record<Name, string>
      : object;

const screens: { readonly [Path in PagePath]: (params: ParamsOf<Path>) => VNode } = {
  '/': () => (
    <Boundary fallback={<TroublePage />}>
      <HomePage />
    </Boundary>
  ),
  '/me': () => <MePage />,
  '/replay': () => <ReplayPage />,
  '/daily': () => <DailyPage />,
  '/local/:code': ({ code }) => <LocalPage key={code} code={code} />,
  '/tv': () => <TvPage code={undefined} isEmbed={false} />,
  '/embed/tv': () => <TvPage code={undefined} isEmbed />,
  '/new/:game': gamePage(async () => (await import('../features/setup/setup-page')).SetupPage),
  '/rules/:game': gamePage(async () => (await import('../features/battle/rule-book')).RuleBookPage),
  '/editor/:game': gamePage(async () => (await import('../features/editor/editor-page')).EditorPage),
  '/daily/:game': gamePage(async () => (await import('../features/solo/challenge-screen')).ChallengeScreen),
  '/learn/:game/:id?': gamePage(async () => (await import('../features/solo/lessons/learn-page')).LearnPage),
  '/campaign/:game/:id?': gamePage(async () => (await import('../features/solo/campaign-page')).CampaignPage),
  '/clubs': () => <ClubsPage />,
  '/screen': () => <ScreenPage code={undefined} />,
  '/c/:code/tv': ({ code }) => <ScreenPage code={code} />,
  '/c/:code/:tab?/:event?': (params) => <ClubPage key={params.code} {...params} />,
  '/m/:code': ({ code }) => <MatchPage key={code} code={code} />,
  '/m/:code/highlights': ({ code }) => <ReelPage key={code} code={code} />,
  '/m/:code/moments/:seq': ({ code, seq }) => (
    <ReelPage key={`${code} ${seq}`} code={code} seq={Number(seq)} />
  ),
  '/tv/:code': ({ code }) => <TvPage code={code} isEmbed={false} />,
  '/embed/:code': ({ code }) => <TvPage code={code} isEmbed />,
};

// Routes have no keys, so that a screen with two addresses keeps its state when it moves between them.
const routeTo = (path: PagePath): VNode => (
  <Route path={path}>{(params) => screens[path](params as never)}</Route>
);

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
          {[...PAGE_PATHS, ...MATCH_PAGE_PATHS].map(routeTo)}
          {workshops}
          <Route component={MissingPage} />
        </Switch>
      </ExplainMissingMatch.Provider>
      <TapShield />
    </Router>
  );
}
