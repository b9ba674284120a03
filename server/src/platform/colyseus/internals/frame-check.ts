// Colyseus's decoders trust the lengths that a frame declares: five bytes can make them allocate 200 MB, or loop four
// billion times. This walks a frame first, in the format that Colyseus reads, and builds none of its values.
import { Protocol } from '@colyseus/core';
import { DATA_LIMITS, TOO_DEEP, TOO_MANY_ITEMS } from '@tabletop-tanks/shared/text/data-limits';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';

/** The bytes that follow each MessagePack marker of a fixed size: nil, booleans and numbers. */
const SCALAR_BYTES = new Map([
  ...[0xc0, 0xc2, 0xc3].map((marker) => [marker, 0] as const),
  ...[0xcc, 0xd0].map((marker) => [marker, 1] as const),
  ...[0xcd, 0xd1].map((marker) => [marker, 2] as const),
  ...[0xca, 0xce, 0xd2].map((marker) => [marker, 4] as const),
  ...[0xcb, 0xcf, 0xd3].map((marker) => [marker, 8] as const),
]);

/** How a kind of value declares its length: within the marker, or in the bytes after one of the `wide` markers. */
interface Kind {
  readonly firstShort: number;
  readonly shortCount: number;
  readonly wide: Readonly<Partial<Record<number, number>>>;
}

const STRING: Kind = { firstShort: 0xa0, shortCount: 32, wide: { 0xd9: 1, 0xda: 2, 0xdb: 4 } };
const ARRAY: Kind = { firstShort: 0x90, shortCount: 16, wide: { 0xdc: 2, 0xdd: 4 } };
const MAP: Kind = { firstShort: 0x80, shortCount: 16, wide: { 0xde: 2, 0xdf: 4 } };

// Of the extensions, only those that `colyseus.js` writes for plain data, and a date, pass.
const UNDEFINED = [0xd4, 0x00, 0x00];
const DATE_32 = [0xd6, 0xff];
const DATE_64 = [0xd7, 0xff];
/** Followed by an id and a list of keys. After that, the id alone starts an object with those keys. */
const RECORD = [0xd4, 0x72];
const FIRST_RECORD_ID = 0x40;
/** The decoder compiles a function for each record. No real request has a tenth as many. */
const MAX_RECORDS = 256;

/** A well-formed message that exceeds the data limits. It is refused, and the socket stays open. */
export class OverLimitError extends Error {
  constructor(
    readonly type: string,
    readonly refusal: Refusal,
  ) {
    super(refusal.code);
  }
}

class FrameWalker {
  /** Starts after the protocol's code byte. */
  private offset = 1;
  private readonly keyCounts = new Map<number, number>();
  private records = 0;

  constructor(private readonly frame: Buffer) {}

  get isAtEnd(): boolean {
    return this.offset === this.frame.length;
  }

  /** A message's type is a string, or a number, for which this gives the empty string. */
  readType(): string {
    const length = this.readLength(STRING);
    if (length === null && !this.skipScalar()) throw new RangeError('The type is no string or number');
    this.skip(length ?? 0);
    return this.frame.toString('utf8', this.offset - (length ?? 0), this.offset);
  }

  /** Every value takes at least a byte, so a false length runs past the frame's end and throws. */
  skipValue(): Refusal | null {
    let fault: Refusal | null = null;
    // The values still to come at each open level.
    const awaited = [1];
    for (let left = awaited.pop(); left !== undefined; left = awaited.pop()) {
      if (left === 0) continue;
      const inside = this.enterValue();
      awaited.push(left - 1, inside);
      if (inside > DATA_LIMITS.items) fault ??= TOO_MANY_ITEMS;
      if (inside > 0 && awaited.length - 1 > DATA_LIMITS.depth) fault ??= TOO_DEEP;
    }
    return fault;
  }

  /** Steps over a value's own bytes, and gives the number of values inside it. */
  private enterValue(): number {
    const keyCount = this.keyCounts.get(this.marker);
    if (keyCount !== undefined) {
      this.skip(1);
      return keyCount;
    }
    if (this.skipString() || this.skipScalar()) return 0;
    if (this.take(UNDEFINED) || this.take(DATE_32, 4) || this.take(DATE_64, 8)) return 0;
    if (this.take(RECORD)) return this.defineRecord();
    const elements = this.readLength(ARRAY);
    if (elements !== null) return elements;
    const pairs = this.readLength(MAP);
    if (pairs !== null) return 2 * pairs;
    throw new RangeError(`The marker ${this.marker} is not allowed`);
  }

  private defineRecord(): number {
    if (++this.records > MAX_RECORDS) throw new RangeError('The frame defines too many records');
    const id = FIRST_RECORD_ID + (this.marker % FIRST_RECORD_ID);
    this.skip(1);
    const keyCount = this.readLength(ARRAY);
    if (keyCount === null) throw new RangeError('A record has no list of keys');
    for (let key = 0; key < keyCount; key++)
      if (!this.skipString()) throw new RangeError('A key is no string');
    this.keyCounts.set(id, keyCount);
    return keyCount;
  }

  private skipString(): boolean {
    const length = this.readLength(STRING);
    if (length !== null) this.skip(length);
    return length !== null;
  }

  private skipScalar(): boolean {
    const isSmallInteger = this.marker < 0x80 || this.marker >= 0xe0;
    const bytes = isSmallInteger ? 0 : SCALAR_BYTES.get(this.marker);
    if (bytes !== undefined) this.skip(1 + bytes);
    return bytes !== undefined;
  }

  /** Gives null, and stays put, if the next value is of another kind. */
  private readLength({ firstShort, shortCount, wide }: Kind): number | null {
    const { marker, offset } = this;
    const width = marker >= firstShort && marker < firstShort + shortCount ? 0 : wide[marker];
    if (width === undefined) return null;
    this.skip(1 + width);
    return width === 0 ? marker - firstShort : this.frame.readUIntBE(offset + 1, width);
  }

  /** Steps over `bytes` if they come next, and over the data that follows them. */
  private take(bytes: readonly number[], dataBytes = 0): boolean {
    const isNext = bytes.every((byte, index) => this.frame[this.offset + index] === byte);
    if (isNext) this.skip(bytes.length + dataBytes);
    return isNext;
  }

  /** Throws at the frame's end. */
  private get marker(): number {
    return this.frame.readUInt8(this.offset);
  }

  private skip(bytes: number): void {
    this.offset += bytes;
    if (this.offset > this.frame.length) throw new RangeError('The frame declares more than it holds');
  }
}

/** Throws unless decoding the frame costs no more than its length. */
export function checkFrame(frame: Buffer): void {
  if (frame[0] !== Protocol.ROOM_DATA && frame[0] !== Protocol.ROOM_DATA_BYTES) return;
  const walker = new FrameWalker(frame);
  const type = walker.readType();
  const fault = frame[0] === Protocol.ROOM_DATA && !walker.isAtEnd ? walker.skipValue() : null;
  if (fault) throw new OverLimitError(type, fault);
}
