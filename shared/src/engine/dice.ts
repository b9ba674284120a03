import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { range, sortBy } from 'es-toolkit';
import { at } from '../basics/lists';

export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
  /** A number in [0, 1). */
  uniform(): number;
}

const WORD_VALUES = 2 ** 32;

/** Turns a stream of 32-bit words into dice. */
export function diceFromWords(nextWord: () => number): Dice {
  return {
    roll(sides) {
      // Reject words past the last whole multiple of `sides`, which would bias the roll towards low faces.
      const limit = WORD_VALUES - (WORD_VALUES % sides);
      let word = nextWord();
      while (word >= limit) word = nextWord();
      return (word % sides) + 1;
    },
    uniform: () => nextWord() / WORD_VALUES,
  };
}

function keyedDice(key: Uint8Array, label: string): Dice {
  let block = 0;
  let words: number[] = [];
  return diceFromWords(() => {
    if (words.length === 0) {
      const digest = new DataView(hmac(sha256, key, utf8ToBytes(`${label}:${block++}`)).buffer);
      words = range(8).map((index) => digest.getUint32(index * 4));
    }
    return at(words.splice(0, 1), 0);
  });
}

/** The dice for one log entry. They depend only on the seed, the nonces and `seq`, so a retry cannot reroll. */
export function entryDice(seed: string, nonces: readonly string[], seq: number): Dice {
  return keyedDice(hexToBytes(seed), `${nonces.join(',')}:${seq}`);
}

export function seededDice(label: string): Dice {
  return keyedDice(sha256(utf8ToBytes(label)), '');
}

export function hashSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

export function pick<Item>(items: readonly Item[], dice: Dice): Item {
  return at(items, dice.roll(items.length) - 1);
}

/** Party replays are checked against this order, so it never changes. */
export function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const drawn = items.map((item) => ({ item, lot: dice.uniform() }));
  return sortBy(drawn, ['lot']).map(({ item }) => item);
}

/** Picks a seat: everyone rolls a six-sided die, and those tied for the highest roll again. */
export function rollOff(seatCount: number, dice: Dice): number {
  let contenders = range(seatCount);
  while (contenders.length > 1) {
    const rolls = contenders.map(() => dice.roll(6));
    contenders = contenders.filter((_, index) => rolls[index] === Math.max(...rolls));
  }
  return at(contenders, 0);
}
