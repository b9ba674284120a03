import {
  at,
  configureGame,
  unwrap,
  type ClockControl,
  type GameId,
  type SeatKind,
} from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { gameCards, loadView } from '../../games/registry';
import type { GameView, Preset } from '../../games/view';
import { api } from '../../net/api';
import { rememberedName, rememberedPassword } from '../../net/identity';
import { t } from '../../text';
import { gameName } from '../../text/names';
import { say } from '../../text/translate';
import { GameEmblems } from '../parts/emblem';
import { Problem, Toggle } from '../parts/fields';
import { LoadingPage, Page } from '../parts/page';
import { useLoaded } from '../parts/use-loaded';
import { ClockField } from './clock-field';
import type { SeatPlan } from './launch';
import { PasswordField, useLauncher } from './launcher';
import { Presets } from './presets';
import { SeatPlanner } from './seat-planner';

type OptionsRequest = Readonly<Record<string, unknown>>;

export function SetupPage({ game }: { game: GameId }): VNode {
  const view = useLoaded(() => loadView(game));
  return view ? <SetupForm game={game} view={view} /> : <LoadingPage />;
}

function SetupForm({ game, view }: { game: GameId; view: GameView }): VNode {
  const [seats, setSeats] = useState<readonly SeatPlan[]>([
    { kind: 'here', name: rememberedName.read() ?? '' },
    { kind: 'human', name: '' },
  ]);
  const [request, setRequest] = useState<OptionsRequest>({});
  const [listing, setListing] = useState({ public: false, open: false });
  const [clock, setClock] = useState<ClockControl>(null);
  const server = useLoaded(api.server);
  const { needsPassword = false, hasPublicLists = true } = server?.ok ? server.value : {};
  const [password, setPassword] = useState(rememberedPassword.read() ?? '');
  const [hints, setHints] = useState(false);
  const { problem, setProblem, isSending, start } = useLauncher();
  const { rules } = view.module;
  const options = unwrap(configureGame(rules, request, seats.length));
  const waitsForFriends = seats.some(({ kind }) => kind === 'human');

  const change = (patch: OptionsRequest): void => {
    const changed = configureGame(rules, { ...request, ...patch }, seats.length);
    setProblem(changed.ok ? null : say(changed.error, view.module));
    if (changed.ok) setRequest({ ...request, ...patch });
  };
  const changeSeats = (next: readonly SeatPlan[]): void => {
    // Maps are made for a number of players, so a new number starts from its own default.
    if (next.length !== seats.length) setRequest({ ...request, map: undefined });
    setSeats(next);
  };
  const create = (wanted: unknown, plan: readonly SeatPlan[]): void =>
    start({ game, options: wanted, clock, hints, ...listing, ...(needsPassword && { password }) }, plan);
  const submit = (event: Event): void => {
    event.preventDefault();
    create(options, seats);
  };
  const startPreset = ({ request: wanted, loadout }: Preset<unknown>, opponent: SeatKind): void => {
    const name = at(seats, 0).name.trim() || t('nameless');
    create(wanted, [
      { kind: 'here', name, loadout },
      { kind: opponent, name: '' },
    ]);
  };

  return (
    <Page title={gameName(game)}>
      <div class="stack tight">
        <div class="row spread">
          <h1>{gameName(game)}</h1>
          <Link href={`/learn/${game}`} class="button">
            {t('learn')}
          </Link>
        </div>
        <p class="muted">{t(`${game}-pitch`)}</p>
      </div>
      {needsPassword && (
        <div class="card">
          <PasswordField value={password} onChange={setPassword} />
        </div>
      )}
      <Presets view={view} isDisabled={isSending} onStart={startPreset} />
      <form class="setup" onSubmit={submit}>
        <section class="card stack setup-seats">
          <GameEmblems view={view} options={options}>
            <SeatPlanner seats={seats} maxSeats={gameCards[game].maxSeats} onChange={changeSeats} />
          </GameEmblems>
          <ClockField onChange={setClock} />
          <Toggle label={t('allow-hints')} value={hints} onChange={setHints} />
          {hasPublicLists && (
            <Toggle
              label={t('public')}
              value={listing.public}
              onChange={(value) => setListing({ public: value, open: false })}
            />
          )}
          {listing.public && waitsForFriends && (
            <Toggle
              label={t('open')}
              value={listing.open}
              onChange={(open) => setListing({ ...listing, open })}
            />
          )}
        </section>
        <section class="card stack setup-game">
          {view.setup({ options, seatCount: seats.length, change })}
        </section>
        <div class="stack setup-submit">
          <Problem text={problem} />
          <button class="primary large" disabled={isSending}>
            {t(waitsForFriends ? 'create' : 'start')}
          </button>
        </div>
      </form>
    </Page>
  );
}
