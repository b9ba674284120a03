import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { temporaryFolder } from '../../../server/test/support/server';
import { newSubscription } from '../../../server/test/support/subscription';
import { find } from './programs';

const CERTIFY =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert';

/** A fake push service or webhook receiver, on loopback. */
export class PushService {
  folder = temporaryFolder();
  requests = [];
  /** Replies to give before the default 201, by path: a status with headers and a body, or `hang`. */
  answers = new Map();

  async start() {
    execFileSync(find('openssl'), [...CERTIFY.split(' '), '-subj', `/CN=${basename(this.folder)}`], {
      cwd: this.folder,
      stdio: 'ignore',
    });
    const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(this.folder, name)));
    this.server = createServer({ key, cert }, async (request, response) => {
      const { url: path, headers } = request;
      this.requests.push({ path, headers, body: await buffer(request), at: Date.now() });
      const answer = this.answers.get(path)?.shift() ?? [201];
      if (answer !== 'hang') response.writeHead(answer[0], answer[1]).end(answer[2]);
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.host = `127.0.0.1:${this.server.address().port}`;
  }

  stop() {
    this.server.close().closeAllConnections();
    rmSync(this.folder, { recursive: true });
  }

  /** The server settings that allow these services' hosts and trust their certificates. */
  static settingsFor(...services) {
    const file = join(services[0].folder, 'trusted');
    writeFileSync(file, Buffer.concat(services.map(({ folder }) => readFileSync(join(folder, 'cert')))));
    return { PUSH_HOSTS: services.map(({ host }) => host).join(), NODE_EXTRA_CA_CERTS: file };
  }

  get settings() {
    return PushService.settingsFor(this);
  }

  requestsTo(path) {
    return this.requests.filter((request) => request.path === path);
  }

  async subscribe(device, ...answers) {
    const path = `/${device.token}`;
    const { json, read } = newSubscription(`https://${this.host}${path}`);
    this.answers.set(path, answers);
    await device.call('PUT', '/me/push', json);
    const requests = () => this.requestsTo(path);
    const alerts = () => requests().map(({ body }) => read(body));
    return { requests, alerts, kinds: () => alerts().map(({ kind }) => kind) };
  }
}
