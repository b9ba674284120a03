import {
  at,
  configureGame,
  unwrap,
  type AnyLoadout,
  type GameId,
  type SeatKind,
} from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { cardOf, gameName, loadView } from '../../games/registry';
import { Problem, Toggle, useLoaded } from '../../kit/controls';
import type { GameView, QuickStart } from '../../kit/game-view';
import { api } from '../../net/api';
import { rememberedPassword } from '../../storage/credentials';
import { t } from '../../text';
import { say } from '../../text/translate';
import { GameEmblems } from '../frame/emblem';
import { LoadingPage, Page } from '../frame/page';
import { ClockField } from './clock-field';
import type { SeatPlan } from './launch';
import { PasswordField, useLauncher } from './launcher';
import { Presets } from './presets';
import { SeatPlanner } from './seat-planner';
import { clearSetupForm, useSetupForm } from './setup-draft';

type OptionsRequest = Readonly<Record<string, unknown>>;

export function SetupPage({ game }: { game: GameId }): VNode {
  const view = useLoaded(() => loadView(game));
  return view ? <SetupForm game={game} view={view} /> : <LoadingPage />;
}

function SetupForm({ game, view }: { game: GameId; view: GameView }): VNode {
  const { rules } = view.module;
  const [{ seats, request, ...terms }, fill] = useSetupForm(rules);
  const server = useLoaded(api.server);
  const launcher = useLauncher(() => clearSetupForm(rules));
  const { problem, setProblem, isSending } = launcher;
  const hasPublicLists = !server?.ok || server.value.hasPublicLists;
  const needsPassword = (server?.ok && server.value.needsPassword) || launcher.password !== null;
  const options = unwrap(configureGame(rules, request, seats.length));
  const waitsForFriends = seats.some(({ kind }) => kind === 'human');

  const change = (patch: OptionsRequest): void => {
    const changed = configureGame(rules, { ...request, ...patch }, seats.length);
    setProblem(changed.ok ? null : say(changed.error, view.module));
    if (changed.ok) fill({ request: { ...request, ...patch } });
  };
  const changeSeats = (next: readonly SeatPlan[]): void => {
    const keepsMap = configureGame(rules, request, next.length).ok;
    setProblem(keepsMap ? null : t('map-swapped', { count: next.length }));
    fill({ seats: next, request: keepsMap ? request : { ...request, map: undefined } });
  };
  const create = (wanted: unknown, plan: readonly SeatPlan[]): void =>
    launcher.start({ game, options: wanted, ...terms }, plan);
  const submit = (event: Event): void => {
    event.preventDefault();
    create(options, seats);
  };
  const startPreset = ({ request: wanted, loadout }: QuickStart<AnyLoadout>, opponent: SeatKind): void => {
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
        <p class="muted">{cardOf(game).pitch}</p>
      </div>
      {needsPassword && (
        <div class="card">
          <PasswordField
            value={launcher.password ?? rememberedPassword.read() ?? ''}
            onChange={launcher.setPassword}
          />
        </div>
      )}
      <Presets view={view} isDisabled={isSending} onStart={startPreset} />
      <form class="setup" onSubmit={submit}>
        <section class="card stack setup-seats">
          <GameEmblems view={view} options={options}>
            <SeatPlanner seats={seats} maxSeats={cardOf(game).maxSeats} onChange={changeSeats} />
          </GameEmblems>
          <ClockField value={terms.clock} onChange={(clock) => fill({ clock })} />
          <Toggle label={t('allow-hints')} value={terms.hints} onChange={(hints) => fill({ hints })} />
          <Toggle label={t('show-aids')} value={terms.aids} onChange={(aids) => fill({ aids })} />
          {hasPublicLists && (
            <Toggle
              label={t('public')}
              value={terms.public}
              onChange={(value) => fill({ public: value, open: false })}
            />
          )}
          {terms.public && waitsForFriends && (
            <Toggle label={t('open')} value={terms.open} onChange={(open) => fill({ open })} />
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
