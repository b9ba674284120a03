import { entryDice, type Dice } from '../../engine/dice';
import type { AnyState, Game } from '../../engine/game';
import { gameOf, type GameModule } from '../../engine/game-module';
import { applyEvents, isRound, moversOf, type Entry, type Play } from '../../engine/log';
import { revealMs } from '../../engine/party';
import { takesOrders } from '../../engine/referee';
import type { Seat } from '../../engine/seats';
import { effectsOf, effectsOfEntry, type Alert } from '../effects/effects';
import type { Lease, MatchPorts } from '../ports';
import { WAKE_AT_ONCE, type Clock, type MatchRecord } from '../record';
import { tenureOf, withBotMove } from '../seats/tenures';
import { LeaseLostError, parseStored, readStored } from '../stored-data';
import { clockAfterMove, clockAfterRound, clockAtTurn } from './clock';
import { offersAfterEntry } from './offers';
import { progressOf, startIfReady } from './progress';
import { readLog } from './read-log';

/** What a match remembers of its log besides the state. */
class Landmarks {
  /** The `seq` of the last round of orders, or 0. */
  lastRound = 0;
  /** By seat, the last entry that a person made there. */
  readonly lastMoves = new Map<Seat, number>();

  note(entry: Entry): void {
    if (isRound(entry)) this.lastRound = entry.seq;
    for (const { seat, by } of moversOf(entry)) if (by === 'person') this.lastMoves.set(seat, entry.seq);
  }
}

/** Holds a match's record and state, which change only after the store has committed the change. */
export class MatchRepository {
  /** Whether a player has the match on screen, and so needs no alert. */
  isLooking: (player: string) => boolean = () => false;
  readonly module: GameModule;

  private constructor(
    private readonly ports: MatchPorts,
    readonly lease: Lease,
    private current: { readonly record: MatchRecord; readonly state: AnyState | null },
    private readonly landmarks: Landmarks,
  ) {
    this.module = gameOf(ports.games, current.record.game);
  }

  static async open(ports: MatchPorts, code: string): Promise<MatchRepository | null> {
    const { store, time } = ports;
    const leased = await store.lease(code, time.now());
    if (!leased) return null;
    const { record, lease } = leased;
    readStored(code, () => {
      const { schemas } = gameOf(ports.games, record.game).rules;
      parseStored(schemas.options, record.options);
      parseStored(schemas.state.nullable(), record.position);
    });
    // Yield, because a large map is slow to check and the initial state holds it a second time.
    await time.pause();
    const landmarks = new Landmarks();
    const onEntries = (entries: readonly Entry[]): void => entries.forEach((entry) => landmarks.note(entry));
    const state = record.header && (await readLog(ports, record, record.header, { onEntries })).state;
    const repository = new MatchRepository(ports, lease, { record, state }, landmarks);
    // Saving computes the real `wakeAt`.
    if (record.wakeAt === WAKE_AT_ONCE) await repository.save(record);
    return repository;
  }

  get record(): MatchRecord {
    return this.current.record;
  }

  /** Changes only the copy in memory. */
  set record(record: MatchRecord) {
    this.current = { ...this.current, record };
  }

  /** Null in the lobby. */
  get state(): AnyState | null {
    return this.current.state;
  }

  /** Throws in the lobby. */
  get startedState(): AnyState {
    if (!this.state) throw new Error(`Match ${this.record.code} has not started`);
    return this.state;
  }

  get rules(): Game {
    return this.module.rules;
  }

  /** Whether a round of sealed orders is open. */
  get takesOrders(): boolean {
    return this.state !== null && takesOrders(this.rules, this.state);
  }

  /** The `seq` of the last round that was played, or 0. */
  get lastRound(): number {
    return this.landmarks.lastRound;
  }

  hasHolderMoved(seat: Seat): boolean {
    return (this.landmarks.lastMoves.get(seat) ?? 0) >= tenureOf(this.record, seat).from;
  }

  /** Returns a factory: each call gives the next entry's dice from their first roll. */
  diceForNextEntry(): () => Dice {
    const { seed, header, seq } = this.record;
    return () => entryDice(seed, header?.nonces ?? [], seq + 1);
  }

  nextDice(): Dice {
    return this.diceForNextEntry()();
  }

  async checkLease(): Promise<void> {
    const { code, epoch } = this.lease;
    if ((await this.ports.store.epochs([code])).get(code) !== epoch)
      throw new LeaseLostError(`Match ${code} has changed elsewhere`);
  }

  /** Stores a change of seats or settings, and starts play if that made everyone ready. */
  async save(changed: MatchRecord, moreAlerts: readonly Alert[] = []): Promise<void> {
    const record = this.state
      ? { ...changed, ...progressOf(this.rules, changed, this.state, changed.seq, this.ports.time.now()) }
      : startIfReady(this.ports, changed);
    const { alerts, ...rest } = effectsOf(this.record, record, this.isLooking);
    await this.ports.store.save(this.lease, record, { ...rest, alerts: [...alerts, ...moreAlerts] });
    this.current = { record, state: this.state ?? record.header?.state ?? null };
  }

  async append(play: Play): Promise<Entry> {
    // Appending does not write the seats, so a stand-in's first move is saved there first.
    const noted = moversOf(play).reduce(
      (record, { seat, by }) => (by === 'bot' ? withBotMove(record, seat) : record),
      this.record,
    );
    if (noted !== this.record) await this.save(noted);
    const entry = {
      seq: this.record.seq + 1,
      rulesVersion: this.rules.rulesVersion,
      ...play,
      at: this.ports.time.date(),
    };
    const state = applyEvents(this.rules, this.startedState, entry.events);
    const { phase, seats, clock, offers } = this.record;
    const moved = {
      phase,
      seats,
      clock: clock && this.clockAfter(clock, entry, this.rules.turn(state)),
      offers: offersAfterEntry(offers, entry),
    };
    const progress = progressOf(this.rules, moved, state, entry.seq, this.ports.time.now());
    const record = { ...this.record, ...progress };
    const effects = effectsOfEntry(this.record, record, this.isLooking);
    await this.ports.store.append(this.lease, entry, this.record, progress, effects);
    this.current = { record, state };
    this.landmarks.note(entry);
    return entry;
  }

  /** After a round, the next one's time starts once pages have shown it. */
  private clockAfter(clock: Clock, entry: Entry, turnAfter: number): Clock {
    if (!isRound(entry)) return clockAfterMove(clock, entry, turnAfter);
    const counted = clockAfterRound(clock, entry, this.rules.toAct(this.startedState));
    return clockAtTurn(counted, turnAfter, this.ports.time.now() + revealMs(entry.events));
  }
}
