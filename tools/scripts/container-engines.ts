// Docker, Podman and Buildah behind one interface. Each keeps one image, and one volume at /data.
import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'es-toolkit';

type Env = Readonly<Record<string, string>>;

export interface Engine {
  readonly program: string;
  build(): void;
  /** The arguments that run the image's server on this loopback port. */
  serveArgs(port: number, env: Env): string[];
  /** Sends SIGTERM to the server, if it is running. */
  stop(): void;
  /** Runs a command as the image's user, and returns its output. */
  run(command: string, ...args: string[]): string;
  /** Removes the image, container and volume. */
  cleanUp(): void;
}

const NAME = `tabletop-tanks-check-${randomUUID().slice(0, 8)}`;

const envFlags = (env: Env) => Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
const output = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
const succeeds = (program: string, ...args: string[]) =>
  spawnSync(program, args, { stdio: 'ignore' }).status === 0;

function build(program: string, ...command: string[]): void {
  execFileSync(program, [...command, '--tag', NAME, '.'], { stdio: 'inherit' });
}

/** Podman's and Buildah's default OCI format would drop the HEALTHCHECK. */
const DOCKER_FORMAT = ['--format', 'docker'];

function dockerOrPodman(program: 'docker' | 'podman'): Engine {
  const run = ['run', '--rm', '--name', NAME, '--volume', `${NAME}:/data`];
  return {
    program,
    build: () => build(program, 'build', ...(program === 'podman' ? DOCKER_FORMAT : [])),
    serveArgs: (port, env) => [
      ...run,
      ...['--publish', `127.0.0.1:${port}:${port}`],
      ...envFlags({ ...env, PORT: String(port) }),
      NAME,
    ],
    stop: () => void succeeds(program, 'stop', NAME),
    run: (command, ...args) => output(program, ...run, '--entrypoint', command, NAME, ...args),
    cleanUp() {
      for (const kind of ['container', 'volume', 'image']) succeeds(program, kind, 'rm', '--force', NAME);
    },
  };
}

/** Buildah publishes no ports and ignores the ENTRYPOINT. Its volume belongs to a container, so all runs share one. */
function buildah(): Engine {
  const container = once(() => output('buildah', 'from', '--pull-never', '--name', NAME, NAME));
  const runArgs = (env: Env): string[] => ['run', '--network', 'host', ...envFlags(env), container(), '--'];
  const entrypoint = (): string[] =>
    output(
      'buildah',
      'inspect',
      '--type',
      'image',
      '--format',
      '{{range .Docker.Config.Entrypoint}}{{println .}}{{end}}',
      NAME,
    ).split('\n');
  return {
    program: 'buildah',
    build: () => build('buildah', 'bud', ...DOCKER_FORMAT),
    serveArgs: (port, env) => [
      ...runArgs({ ...env, HOST: '127.0.0.1', PORT: String(port) }),
      ...['sh', '-c', 'echo $$ > /data/server.pid && exec "$@"', 'sh'],
      ...entrypoint(),
    ],
    // Buildah kills the container when it gets a signal, so signal the server's process directly.
    stop: () =>
      void succeeds(
        'buildah',
        ...runArgs({}),
        'sh',
        '-c',
        'kill "$(cat /data/server.pid)" && rm /data/server.pid',
      ),
    run: (...command) => output('buildah', ...runArgs({}), ...command),
    cleanUp() {
      succeeds('buildah', 'rm', NAME);
      succeeds('buildah', 'rmi', NAME);
    },
  };
}

/** Returns the first engine that works. The Docker client may be installed without a running daemon. */
export function findEngine(): Engine {
  for (const program of ['docker', 'podman'] as const)
    if (succeeds(program, 'info')) return dockerOrPodman(program);
  if (!succeeds('buildah', 'info')) throw new Error('None of Docker, Podman and Buildah works here');
  // chroot isolation needs no container runtime, and lets one command signal another's process.
  process.env.BUILDAH_ISOLATION = 'chroot';
  return buildah();
}
