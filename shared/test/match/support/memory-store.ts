import { LeaseLostError } from '@tabletop-tanks/shared/match/stored-data';

const copy = (value) => JSON.parse(JSON.stringify(value));

/** An in-memory match store. Everything is copied through JSON on the way in and out, as in a database. */
export class MemoryStore {
  matches = new Map();
  signedOut = new Set();

  async create(record) {
    if (this.matches.has(record.code)) return false;
    this.matches.set(record.code, { record: copy(record), epoch: 0, entries: [], chat: [] });
    return true;
  }

  async lease(code) {
    const match = this.matches.get(code);
    return match ? { record: copy(match.record), lease: { code, epoch: ++match.epoch } } : null;
  }

  async epochs(codes) {
    return new Map(
      codes.filter((code) => this.matches.has(code)).map((code) => [code, this.matches.get(code).epoch]),
    );
  }

  async save(lease, record) {
    this.leased(lease).record = copy(record);
  }

  async append(lease, entry, _before, after) {
    const match = this.leased(lease);
    match.entries.push(copy(entry));
    Object.assign(match.record, copy(after));
  }

  async entries(code, first, last) {
    return copy(this.matches.get(code).entries.slice(first - 1, last));
  }

  async chat(code) {
    return copy(this.matches.get(code).chat);
  }

  async addChat(lease, line, dropped) {
    const match = this.leased(lease);
    match.chat = [...match.chat.filter(({ number }) => number !== dropped?.number), copy(line)];
  }

  async replaceChat(lease, _before, after) {
    this.leased(lease).chat = copy(after);
  }

  async hasDevice(device) {
    return !this.signedOut.has(device);
  }

  /** Changes a match that is not loaded, as the server's store does. */
  revise(code, change, changeChat = (lines) => lines) {
    const match = this.matches.get(code);
    match.chat = copy(changeChat(match.chat, match.record));
    match.record = copy(change(match.record));
    match.epoch++;
  }

  async countBotMatches() {
    return this.records.filter(
      ({ phase, seats }) => phase === 'playing' && seats.every(({ kind }) => kind !== 'human'),
    ).length;
  }

  async hasBlockedAny() {
    return false;
  }

  async formerMembers() {
    return [];
  }

  get records() {
    return [...this.matches.values()].map(({ record }) => record);
  }

  leased(lease) {
    const match = this.matches.get(lease.code);
    if (match?.epoch !== lease.epoch) throw new LeaseLostError(lease.code);
    lease.epoch = ++match.epoch;
    return match;
  }
}
