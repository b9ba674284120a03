import type { BotLevel } from '@tabletop-tanks/shared/engine/bot';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import type { CreateMatchRequest } from '@tabletop-tanks/shared/protocol/http';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { rememberedName, rememberedPassword } from '../../data/storage/credentials';
import type { GameView } from '../../games/common/game-view';
import { t } from '../../text';
import { say } from '../../text/translate';
import { Problem } from '../../ui/controls';
import { FRIEND, launch, type SeatPlan } from './launch';
import { presetSeats } from './preset-seats';

export interface Launcher {
  readonly isSending: boolean;
  readonly problem: string | null;
  /** Null until a password is typed or the server asks for one. */
  readonly password: string | null;
  readonly setPassword: (password: string) => void;
  readonly setProblem: (problem: string | null) => void;
  readonly start: (request: Omit<CreateMatchRequest, 'seats'>, seats: readonly SeatPlan[]) => void;
}

/** The person at this device, under the name that they last used. */
export function ownSeat(loadout?: unknown): SeatPlan {
  return { kind: 'here', name: rememberedName.read() ?? t('nameless'), loadout };
}

/** Creates a match in one click and goes to it. */
export function useLauncher(onCreated?: () => void, club?: string): Launcher {
  const [, navigate] = useLocation();
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const [password, setPassword] = useState<string | null>(null);
  const start: Launcher['start'] = (request, seats) => {
    setSending(true);
    void launch(
      { password: password ?? rememberedPassword.read() ?? undefined, ...request },
      seats,
      club,
    ).then((path) => {
      setSending(false);
      if (path.ok) {
        onCreated?.();
        return navigate(path.value);
      }
      setProblem(path.error.message);
      if (path.error.code === 'wrong-password') setPassword(password ?? '');
    });
  };
  return { isSending, problem, password, setPassword, setProblem, start };
}

export function PasswordField({
  value,
  onChange,
}: {
  value: string;
  onChange: (value: string) => void;
}): VNode {
  return (
    <label class="field">
      {t('password')}
      <input type="password" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function LaunchProblem({
  launcher: { problem, password, setPassword },
}: {
  launcher: Launcher;
}): VNode {
  return (
    <>
      <Problem text={problem} />
      {password !== null && <PasswordField value={password} onChange={setPassword} />}
    </>
  );
}

/** Starts a match against a bot, with the game's default loadout for the player. */
export function PlayBotButton({
  view: { module, usualLoadout },
  request = {},
  preset = 'standard',
  level,
  label,
}: {
  view: GameView;
  request?: unknown;
  preset?: string;
  level: BotLevel;
  label: string;
}): VNode {
  const launcher = useLauncher();
  const start = (): void => {
    const count = presetSeats(preset, FRIEND, level).length;
    const options = configureGame(module.rules, request, count, preset);
    if (!options.ok) return launcher.setProblem(say(options.error, module));
    launcher.start(
      { game: module.rules.id, options: options.value },
      presetSeats(preset, ownSeat(usualLoadout(options.value)), level),
    );
  };
  return (
    <>
      <button class="primary" disabled={launcher.isSending} onClick={start}>
        {label}
      </button>
      <LaunchProblem launcher={launcher} />
    </>
  );
}
