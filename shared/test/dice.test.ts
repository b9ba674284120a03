import { createHash, createHmac } from 'node:crypto';
import { diceFromWords, entryDice, hashSeed, rollOff, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { range } from 'es-toolkit';
import { fixedDice } from './support';

const SEED = 'ab'.repeat(32);
const rolls = (dice, count = 20) => range(count).map(() => dice.roll(6));

test('the dice of an entry follow the documented recipe', () => {
  const block = (index) =>
    createHmac('sha256', Buffer.from(SEED, 'hex')).update(`one,two:7:${index}`).digest();
  const words = Buffer.concat([block(0), block(1), block(2)]);
  expect(rolls(entryDice(SEED, ['one', 'two'], 7))).toEqual(
    range(20).map((index) => (words.readUInt32BE(index * 4) % 6) + 1),
  );
  expect(hashSeed(SEED)).toBe(createHash('sha256').update(Buffer.from(SEED, 'hex')).digest('hex'));
});

test('the seed, each nonce and the entry all change the dice', () => {
  const variants = [
    [SEED, ['a', 'b'], 1],
    ['cd'.repeat(32), ['a', 'b'], 1],
    [SEED, ['x', 'b'], 1],
    [SEED, ['a', 'x'], 1],
    [SEED, ['a', 'b'], 2],
  ];
  expect(new Set(variants.map((variant) => rolls(entryDice(...variant)).join())).size).toBe(variants.length);
});

test('a word that would favour the low faces is thrown away', () => {
  const words = [2 ** 32 - 4, 2 ** 32 - 5];
  expect(diceFromWords(() => words.shift()).roll(6)).toBe(6);
});

test('every face comes up equally often', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const face of rolls(seededDice('faces'), 60_000)) counts[face - 1]++;
  const chiSquare = counts.reduce((total, count) => total + (count - 10_000) ** 2 / 10_000, 0);
  expect(chiSquare).toBeLessThan(15.09);
});

test('those tied for the highest roll off again', () => {
  expect(rollOff(3, fixedDice(5, 2, 5, 1, 4))).toBe(2);
});
