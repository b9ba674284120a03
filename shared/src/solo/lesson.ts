import { isEqual } from 'es-toolkit';
import { unwrap, type Result } from '../basics/result';
import { seededDice, type Dice } from '../engine/dice';
import type { AnyTypes, Game, GameTypes } from '../engine/game';
import type { EntryNotice } from '../engine/log';
import type { Order } from '../engine/order';
import { distance, pointSchema, type Point } from '../geometry/point';
import { isRecord } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { Attempt } from './attempt';

/** Matches an event with these field values. The special value `'flag'` matches any point on the lesson's flag. */
type EventPattern = Readonly<Record<string, string | number | boolean>>;

export interface Flag extends Point {
  readonly radius: number;
}

/** A single turn for the player to solve under the real rules. Puzzles use this type too. */
export interface Lesson<Types extends GameTypes = AnyTypes> {
  readonly id: string;
  readonly title: string;
  readonly task: string;
  /** Shown once the lesson is solved. */
  readonly moral: string;
  readonly position: Types['state'];
  /** Moves made automatically before the learner takes over, with no random error. */
  readonly opening?: Types['intent'];
  /** In a party, the orders of seats 1, 2 and so on. The learner has seat 0. */
  readonly otherOrders?: readonly Types['intent'][];
  readonly flag?: Flag;
  /** The initial zoom, centred on the battlefield. */
  readonly zoom?: number;
  /** All of these must happen before the turn ends, and none of `avoid`. */
  readonly goal: readonly EventPattern[];
  readonly avoid?: readonly EventPattern[];
  /** Fixes every die at this face, so that luck cannot spoil the lesson. */
  readonly face?: number;
  readonly solution: readonly Types['intent'][];
  /** If given, the choice is judged by its odds instead of `goal`, whatever the dice then show. */
  readonly odds?: {
    /** A legal intent's chance of success, or null if it decides nothing yet. */
    readonly of: (state: Types['state'], intent: Types['intent']) => number | null;
    readonly best: number;
    readonly needed: number;
  };
}

export function loadedDice(face: number): Dice {
  return { roll: (sides) => Math.min(face, sides), uniform: () => 0.5 };
}

function fits(event: unknown, pattern: EventPattern, flag: Flag | undefined): boolean {
  return Object.entries(pattern).every(([field, wanted]) => {
    const value = isRecord(event) ? event[field] : undefined;
    if (wanted !== 'flag') return value === wanted;
    const { data: point } = pointSchema.loose().safeParse(value);
    return flag !== undefined && point !== undefined && distance(point, flag) <= flag.radius;
  });
}

export class LessonAttempt extends Attempt<'solved' | 'failed'> {
  /** The odds of the learner's choice, in a lesson that is judged by odds. */
  chance: number | null = null;
  private readonly dice: Dice;

  constructor(
    rules: Game,
    private readonly lesson: Lesson,
    readonly number: number,
  ) {
    super(rules, lesson.position);
    this.dice = lesson.face ? loadedDice(lesson.face) : seededDice(`${lesson.id} ${number}`);
    if (lesson.opening) unwrap(this.play(lesson.opening));
  }

  /** What the learner has done, without the opening. */
  get ownEntries(): readonly EntryNotice[] {
    return this.entries.slice(this.lesson.opening ? 1 : 0);
  }

  get verdict(): 'open' | 'solved' | 'failed' {
    const { goal, avoid = [], flag, position, odds } = this.lesson;
    if (odds && this.chance !== null) return this.chance >= odds.needed ? 'solved' : 'failed';
    const events = this.ownEntries.flatMap((entry) => entry.events);
    const happened = (pattern: EventPattern): boolean => events.some((event) => fits(event, pattern, flag));
    if (avoid.some(happened)) return 'failed';
    if (!odds && goal.every(happened)) return 'solved';
    return this.rules.outcome(this.state) || this.rules.turn(this.state) > this.rules.turn(position)
      ? 'failed'
      : 'open';
  }

  protected override get otherOrders(): Order[] {
    return (this.lesson.otherOrders ?? []).map((intent, index) => ({ seat: index + 1, by: 'bot', intent }));
  }

  /** The opening and the lesson's own answer get fixed dice, so that they never fail. */
  protected diceFor(intent: unknown): Dice {
    const { opening, solution, face, odds } = this.lesson;
    const isAnswer = !face && !odds && isEqual(intent, solution[this.ownEntries.length]);
    return isAnswer || (opening && this.entries.length === 0) ? loadedDice(1) : this.dice;
  }

  override play(intent: unknown): Result<EntryNotice, Refusal> {
    const [before, entry] = [this.state, super.play(intent)];
    if (entry.ok)
      this.chance ??= this.lesson.odds?.of(before, this.rules.schemas.intent.parse(intent)) ?? null;
    return entry;
  }
}
