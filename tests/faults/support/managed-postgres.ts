// PostgreSQL as hosting providers offer it: behind PgBouncer, with TLS, or on a Unix socket.
import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { find, Postgres, Program } from './programs';

/** PostgreSQL with TLS, using a `localhost` certificate from a private CA. It also listens on a Unix socket. */
export class TlsPostgres extends Postgres {
  authority = join(this.folder, 'ca.crt');
  otherAuthority = join(this.folder, 'other.crt');

  moreArguments() {
    const certify = (name: string, ...more: string[]) =>
      execFileSync(
        find('openssl'),
        `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.crt`
          .split(' ')
          .concat(more),
        this.ownerOptions(),
      );
    certify('ca');
    certify('other');
    certify('db', '-CA', 'ca.crt', '-CAkey', 'ca.key', '-addext', 'subjectAltName=DNS:localhost');
    const settings = ['ssl=on', 'ssl_cert_file=../db.crt', 'ssl_key_file=../db.key'];
    return ['-k', this.folder, ...settings.flatMap((setting) => ['-c', setting])];
  }
}

export class PgBouncer extends Program {
  constructor(
    public postgres: Postgres,
    public settings: string,
  ) {
    super();
  }

  launch() {
    writeFileSync(join(this.folder, 'users.txt'), '"tanks" ""\n');
    writeFileSync(
      join(this.folder, 'pgbouncer.ini'),
      [
        '[databases]',
        `* = host=127.0.0.1 port=${this.postgres.port}`,
        '[pgbouncer]',
        'listen_addr = 127.0.0.1',
        `listen_port = ${this.port}`,
        'unix_socket_dir =',
        'auth_type = trust',
        'auth_file = users.txt',
        // Otherwise a client usually gets the same connection back, which would hide code that relies on session state.
        'server_round_robin = 1',
        `${this.settings}\n`,
      ].join('\n'),
    );
    return spawn(find('pgbouncer'), ['pgbouncer.ini'], this.ownerOptions());
  }

  /** The same database, reached through the pooler. */
  through(url: string) {
    return url.replace(`:${this.postgres.port}/`, `:${this.port}/`);
  }
}
