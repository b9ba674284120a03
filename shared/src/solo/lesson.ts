import { isEqual } from 'es-toolkit';
import { at } from '../basics/lists';
import { ok, unwrap, type Result } from '../basics/result';
import { seededDice, type Dice } from '../engine/dice';
import type { Game } from '../engine/game';
import type { AnyState, AnyTypes, GameTypes } from '../engine/game-types';
import { applyEvents, type EntryNotice } from '../engine/log';
import { judgeIntent } from '../engine/referee';
import type { Seat } from '../engine/seats';
import { distance, pointSchema, type Point } from '../geometry';
import { isRecord } from '../text/parse';
import type { Refusal } from '../text/phrase';

/** Matches an event that has these fields. The value `'flag'` matches a point on the lesson's flag. */
type EventPattern = Readonly<Record<string, string | number | boolean>>;

export interface Flag extends Point {
  readonly radius: number;
}

/** One turn to be played by the real rules. A puzzle is a lesson too. */
export interface Lesson<Types extends GameTypes = AnyTypes> {
  readonly id: string;
  readonly title: string;
  readonly task: string;
  /** Told once it is solved. */
  readonly moral: string;
  readonly position: Types['state'];
  /** Played for the learner first, with a perfectly steady hand. */
  readonly opening?: Types['intent'];
  readonly flag?: Flag;
  /** How far the battlefield opens zoomed in on its middle. */
  readonly zoom?: number;
  /** Each must happen before the turn ends, and none of `avoid`. */
  readonly goal: readonly EventPattern[];
  readonly avoid?: readonly EventPattern[];
  /** What every die shows, where luck would hide the point. */
  readonly face?: number;
  readonly solution: readonly Types['intent'][];
  /** Where dice decide, the choice is judged by its odds in place of `goal`, whatever is then rolled. */
  readonly odds?: {
    /** Of a legal intent. Null for one that settles nothing yet. */
    readonly of: (state: Types['state'], intent: Types['intent']) => number | null;
    readonly best: number;
    readonly needed: number;
  };
}

export type LessonVerdict = 'open' | 'solved' | 'failed';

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

/** One try at a lesson. */
export class Attempt {
  readonly seat: Seat;
  readonly entries: EntryNotice[] = [];
  state: AnyState;
  /** The odds of the learner's choice, in a lesson that goes by them. */
  chance: number | null = null;
  private readonly dice: Dice;

  constructor(
    private readonly rules: Game,
    private readonly lesson: Lesson,
    number: number,
  ) {
    this.state = lesson.position;
    this.seat = at(rules.toAct(this.state), 0);
    this.dice = lesson.face ? loadedDice(lesson.face) : seededDice(`${lesson.id} ${number}`);
    if (lesson.opening) unwrap(this.play(lesson.opening, loadedDice(1)));
  }

  /** What the learner has done, without the opening. */
  get ownEntries(): readonly EntryNotice[] {
    return this.entries.slice(this.lesson.opening ? 1 : 0);
  }

  get verdict(): LessonVerdict {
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

  /** The lesson's own answer is played with a steady hand, so that it never fails. */
  private diceFor(intent: unknown): Dice {
    const isAnswer = isEqual(intent, this.lesson.solution[this.ownEntries.length]);
    return isAnswer && !this.lesson.face && !this.lesson.odds ? loadedDice(1) : this.dice;
  }

  play(intent: unknown, dice = this.diceFor(intent)): Result<EntryNotice, Refusal> {
    const move = judgeIntent(this.rules, this.state, this.seat, intent, dice);
    if (!move.ok) return move;
    const { events } = move.value;
    this.chance ??= this.lesson.odds?.of(this.state, this.rules.schemas.intent.parse(intent)) ?? null;
    const entry = { seq: this.entries.length + 1, seat: this.seat, by: 'person' as const, events };
    this.entries.push(entry);
    this.state = applyEvents(this.rules, this.state, events);
    return ok(entry);
  }
}
