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
import { useLocation } from 'wouter-preact';
import { gameCards } from '../../games/registry';
import type { GameView, Preset } from '../../games/view';
import { rememberedName, rememberedPassword } from '../../net/identity';
import { t } from '../../text';
import { say } from '../../text/names';
import { GameEmblems } from '../parts/emblem';
import { Problem, Toggle } from '../parts/fields';
import { LoadingPage, Page } from '../parts/page';
import { useLoaded } from '../parts/use-loaded';
import { launch, type SeatPlan } from './launch';
import { Presets } from './presets';
import { SeatPlanner } from './seat-planner';
import { ClockField } from './clock-field';
import { api } from '../../net/api';

type OptionsRequest = Readonly<Record<string, unknown>>;

export function SetupPage({ game }: { game: GameId }): VNode {
  const view = useLoaded(() => gameCards[game].load());
  return view ? <SetupForm game={game} view={view} /> : <LoadingPage />;
}

function SetupForm({ game, view }: { game: GameId; view: GameView }): VNode {
  const [, navigate] = useLocation();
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
  const [problem, setProblem] = useState<string | null>(null);
  const [isSending, setSending] = useState(false);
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
  const create = async (wanted: unknown, plan: readonly SeatPlan[]): Promise<void> => {
    setSending(true);
    const code = await launch(
      { game, options: wanted, clock, ...listing, ...(needsPassword && { password }) },
      plan,
    );
    setSending(false);
    if (code.ok) navigate(`/m/${code.value}`);
    else setProblem(code.error.message);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void create(options, seats);
  };
  const startPreset = ({ request: wanted, loadout }: Preset<unknown>, opponent: SeatKind): void => {
    const name = at(seats, 0).name.trim() || t('nameless');
    void create(wanted, [
      { kind: 'here', name, loadout },
      { kind: opponent, name: '' },
    ]);
  };

  return (
    <Page title={t(game)}>
      <div>
        <h1>{t(game)}</h1>
        <p class="muted">{t(`${game}-pitch`)}</p>
      </div>
      {needsPassword && (
        <label class="card field">
          {t('password')}
          <input
            type="password"
            value={password}
            onInput={(event) => setPassword(event.currentTarget.value)}
          />
        </label>
      )}
      <Presets view={view} isDisabled={isSending} onStart={startPreset} />
      <form class="setup" onSubmit={submit}>
        <section class="card stack setup-seats">
          <GameEmblems view={view} options={options}>
            <SeatPlanner seats={seats} maxSeats={gameCards[game].maxSeats} onChange={changeSeats} />
          </GameEmblems>
          <ClockField onChange={setClock} />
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
