import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { range } from 'es-toolkit';
import { seededDice } from '../engine/dice';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/http';
import type { Entropy } from './ports';

export function newSeed(entropy: Entropy): string {
  return bytesToHex(entropy(32));
}

export function newCode(entropy: Entropy, length = CODE_LENGTH): string {
  const dice = seededDice(newSeed(entropy));
  return range(length)
    .map(() => CODE_ALPHABET.charAt(dice.roll(CODE_ALPHABET.length) - 1))
    .join('');
}

export function newToken(entropy: Entropy): string {
  return base64urlnopad.encode(entropy(24));
}

export function hashToken(token: string): string {
  return bytesToHex(sha256(utf8ToBytes(token)));
}
