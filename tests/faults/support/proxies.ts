// nginx and Traefik, running the files that ship in `deploy/` with the edits that an operator would make.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { find, Program } from './programs';

type Edits = Readonly<Record<string, string>>;

function edited(file: string, edits: Edits) {
  return Object.entries(edits).reduce(
    (text, [before, after]) => {
      if (!text.includes(before)) throw new Error(`${file} has no “${before}”`);
      return text.replaceAll(before, () => after);
    },
    readFileSync(resolve('deploy', file), 'utf8'),
  );
}

export class Nginx extends Program {
  constructor(
    public node: string,
    public basePath = '',
    public edits: Edits = {},
  ) {
    super();
  }

  launch() {
    const site = edited('nginx.conf', {
      'listen 80': `listen 127.0.0.1:${this.port}`,
      'location / ': `location ${this.basePath || '/'} `,
      '127.0.0.1:2567': this.node,
      ...this.edits,
    });
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path .;`);
    // Run nginx as a single process, so that one kill stops it.
    writeFileSync(
      join(this.folder, 'nginx.conf'),
      `daemon off; master_process off; pid nginx.pid; events {}
       http { access_log off; ${folders.join(' ')}\n${site} }`,
    );
    return spawn(find('nginx'), ['-p', this.folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'ignore' });
  }
}

export class Traefik extends Program {
  constructor(
    public node: string,
    public basePath = '',
  ) {
    super();
  }

  launch() {
    const file = join(this.folder, 'tanks.yml');
    writeFileSync(
      file,
      edited('traefik.yml', {
        'tanks.example.org': '127.0.0.1',
        'PathPrefix(`/`)': `PathPrefix(\`${this.basePath || '/'}\`)`,
        '127.0.0.1:2567': this.node,
      }),
    );
    return spawn(
      find('traefik'),
      [
        `--entrypoints.web.address=127.0.0.1:${this.port}`,
        `--providers.file.filename=${file}`,
        '--providers.providersthrottleduration=10ms',
        '--global.checknewversion=false',
      ],
      { cwd: this.folder, stdio: 'ignore' },
    );
  }

  /** Checks a real route, because Traefik opens its port before it has loaded its routes. */
  async isReady() {
    const response = await fetch(`http://127.0.0.1:${this.port}${this.basePath}/healthz`).catch(() => null);
    return Boolean(response?.ok);
  }
}
