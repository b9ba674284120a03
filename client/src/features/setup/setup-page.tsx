import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap, type Result } from '@tabletop-tanks/shared/basics/result';
import type { AnyOptions, GameId } from '@tabletop-tanks/shared/engine/game';
import { PARTY, PARTY_PRESET } from '@tabletop-tanks/shared/engine/party';
import type { OptionsRequest } from '@tabletop-tanks/shared/engine/refit';
import { MAX_SEATS } from '@tabletop-tanks/shared/engine/seats';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { clockOrDefault } from '@tabletop-tanks/shared/protocol/http';
import type { SeatKind } from '@tabletop-tanks/shared/protocol/room-state';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Link, useSearch } from 'wouter-preact';
import { api } from '../../data/net/api';
import { rememberedPassword } from '../../data/storage/credentials';
import { GameEmblems } from '../../games/common/emblem';
import type { GameView } from '../../games/common/game-view';
import { presetChoices } from '../../games/common/presets';
import { cardOf, gameName, loadView } from '../../games/registry';
import { t } from '../../text';
import { say } from '../../text/translate';
import { Icon, Picture, Problem, Select, Stepper, Toggle, useLoaded } from '../../ui/controls';
import { LoadingPage, Page } from '../../ui/page';
import { ClockField } from './clock-field';
import { HandicapFields } from './handicaps';
import { FRIEND, type SeatPlan } from './launch';
import { PasswordField, useLauncher } from './launcher';
import { PartyCard } from './party-card';
import { presetSeats } from './preset-seats';
import { withPreset, withSeats } from './refit';
import { SeatPlanner } from './seat-planner';
import { clearSetupForm, useSetupForm } from './setup-draft';
import './setup.css';

export function SetupPage({ game }: { game: GameId }): VNode {
  const view = useLoaded(() => loadView(game));
  return view ? <SetupForm game={game} view={view} /> : <LoadingPage />;
}

function SetupForm({ game, view }: { game: GameId; view: GameView }): VNode {
  const { rules } = view.module;
  const [form, fill, isStarted] = useSetupForm(rules);
  const { seats, preset, request, ...terms } = form;
  const server = useLoaded(api.server);
  const club = new URLSearchParams(useSearch()).get('club') ?? undefined;
  // A club's page has offered the presets already.
  const [isFormOpen, setFormOpen] = useState(isStarted || club !== undefined);
  const ownSetup = useRef<HTMLDetailsElement>(null);
  // The form opens below the presets, mostly out of view. A later scroll would move it from under a finger.
  useLayoutEffect(() => {
    if (isFormOpen) ownSetup.current?.scrollIntoView();
  }, [isFormOpen]);
  const launcher = useLauncher(() => clearSetupForm(rules), club);
  const { problem, setProblem, isSending } = launcher;
  const hasPublicLists = !club && (!server?.ok || server.value.hasPublicLists);
  const needsPassword = (!club && server?.ok && server.value.needsPassword) || launcher.password !== null;
  const configure = (patch: OptionsRequest): Result<AnyOptions, Refusal> =>
    configureGame(rules, { ...request, ...patch }, seats.length, preset);
  const options = unwrap(configure({}));
  const waitsForFriends = seats.some(({ kind }) => kind === 'human');

  const change = (patch: OptionsRequest): void => {
    const changed = configure(patch);
    setProblem(changed.ok ? null : say(changed.error, view.module));
    if (changed.ok) fill({ request: { ...request, ...patch } });
  };
  const changeSeats = (next: readonly SeatPlan[]): void => {
    const fitted = withSeats(rules, form, next);
    setProblem(fitted.map === request.map ? null : t('map-swapped', { count: next.length }));
    fill({ seats: next, request: fitted });
  };
  const changePreset = (next: string): void => {
    setProblem(null);
    fill(withPreset(rules, form, next, cardOf(game).maxSeats));
  };
  const customiseParty = (): void => {
    if (!options.party) changePreset(PARTY_PRESET);
    if (isFormOpen) ownSetup.current?.scrollIntoView();
    else setFormOpen(true);
  };
  // People who pass one device round cannot all order in one party round's usual time.
  const clockFor = (plan: readonly SeatPlan[]): typeof terms.clock =>
    terms.clock === undefined && plan.filter(({ kind }) => kind === 'here').length > 1 ? null : terms.clock;
  const create = (wanted: unknown, plan: readonly SeatPlan[]): void =>
    launcher.start(
      { game, options: wanted, ...terms, clock: clockFor(plan), ...(club && { public: false, open: false }) },
      plan,
    );
  const submit = (event: Event): void => {
    event.preventDefault();
    create(options, seats);
  };
  const startPreset = (id: string, opponent: SeatKind): void => {
    const wanted = unwrap(configureGame(rules, {}, presetSeats(id, FRIEND, opponent).length, id));
    // In a game with a workshop, a host who waits for a friend picks a loadout in the lobby.
    const loadout = opponent === 'human' && cardOf(game).workshop ? undefined : view.usualLoadout(wanted);
    const name = at(seats, 0).name.trim();
    // A host with no name yet takes a seat in the lobby, and enters a name there.
    const isAskedLater = opponent === 'human' && name === '' && !club;
    const own: SeatPlan = isAskedLater ? FRIEND : { kind: 'here', name: name || t('nameless'), loadout };
    create(wanted, presetSeats(id, own, opponent));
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
      {!isFormOpen && <Problem text={problem} />}
      {PARTY_PRESET in rules.presets && (
        <PartyCard
          title={t('party')}
          isDisabled={isSending}
          onCustomise={customiseParty}
          onStart={(against) => startPreset(PARTY_PRESET, against === 'bot' ? 'normal' : 'human')}
        />
      )}
      <Presets view={view} isDisabled={isSending} onStart={startPreset} />
      <details
        class="own-setup"
        open={isFormOpen}
        ref={ownSetup}
        onToggle={(event) => setFormOpen(event.currentTarget.open)}
      >
        <summary class="button large">
          <Icon name="sliders" />
          {t('own-setup')}
        </summary>
        {isFormOpen && (
          <form class="columns setup" onSubmit={submit}>
            <section class="card stack setup-seats">
              <GameEmblems view={view} options={options}>
                <SeatPlanner
                  seats={seats}
                  maxSeats={options.party ? MAX_SEATS : cardOf(game).maxSeats}
                  teams={options.teams}
                  mayPlayAlone={configure({ teams: undefined }).ok}
                  onChange={changeSeats}
                  onTeams={(teams) => change({ teams })}
                />
                {!options.party && (
                  <HandicapFields view={view} options={options} seatCount={seats.length} change={change} />
                )}
              </GameEmblems>
              <ClockField
                value={clockOrDefault(clockFor(seats), options)}
                isParty={options.party !== undefined}
                onChange={(clock) => fill({ clock })}
              />
              <Toggle label={t('allow-hints')} value={terms.hints} onChange={(hints) => fill({ hints })} />
              <Toggle label={t('show-aids')} value={terms.aids} onChange={(aids) => fill({ aids })} />
              {hasPublicLists && (
                <Toggle
                  label={t('public')}
                  value={terms.public}
                  onChange={(value) => fill({ public: value, open: false })}
                />
              )}
              {!club && terms.public && waitsForFriends && (
                <Toggle label={t('open')} value={terms.open} onChange={(open) => fill({ open })} />
              )}
            </section>
            <section class="card stack setup-game">
              <Select
                label={t('preset')}
                value={preset}
                choices={presetChoices(view)}
                onChange={changePreset}
              />
              {options.party ? (
                <>
                  <p class="muted">{t('party-setup')}</p>
                  <Stepper
                    label={t('party-rounds')}
                    value={options.party.rounds}
                    min={1}
                    max={PARTY.maxRounds}
                    onChange={(rounds) => change({ party: { rounds } })}
                  />
                </>
              ) : (
                view.setup({ options, seatCount: seats.length, change })
              )}
            </section>
            <div class="stack setup-submit">
              <Problem text={problem} />
              <button class="primary large" disabled={isSending}>
                {t(waitsForFriends ? 'create' : 'start')}
              </button>
            </div>
          </form>
        )}
      </details>
    </Page>
  );
}

interface PresetsProps {
  readonly view: GameView;
  readonly isDisabled: boolean;
  readonly onStart: (preset: string, opponent: SeatKind) => void;
}

function Presets({ view, isDisabled, onStart }: PresetsProps): VNode {
  const { rules } = view.module;
  const cards = useMemo(
    () =>
      Object.entries(view.presets()).map(([id, words]) => ({
        id,
        ...words,
        minutes: rules.presets[id]?.minutes ?? 0,
        art: view.preview(unwrap(configureGame(rules, {}, 2, id)), 2),
      })),
    [view],
  );
  return (
    <section class="stack">
      <h2 class="unseen">{t('quick-start')}</h2>
      <div class="presets">
        {cards.map(({ id, name, note, minutes, art }) => (
          <div key={id} class="card preset" role="group" aria-label={name}>
            <div class="preset-board">
              <Picture art={art} pixels={520} />
            </div>
            <span class="tag">{t('minutes', { minutes })}</span>
            <div class="stack none preset-words">
              <h3>{name}</h3>
              <small>{note}</small>
            </div>
            <div class="row wrap fill">
              <button class="primary" disabled={isDisabled} onClick={() => onStart(id, 'normal')}>
                {t('play-bot')}
              </button>
              <button disabled={isDisabled} onClick={() => onStart(id, 'human')}>
                {t('play-friend')}
              </button>
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}
