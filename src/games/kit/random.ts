import { hash } from 'node:crypto';
import { at } from '../../lib/at.ts';

/** A match's secret. Everything random in it follows from this. */
export type Seed = string;

export interface Random {
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** An integer from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  pick<T>(choices: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** A seed for one purpose, from which the first cannot be worked out. */
export function deriveSeed(seed: Seed, ...purpose: (string | number)[]): Seed {
  return hash('sha256', [seed, ...purpose].join('/'));
}

/**
 * The seed's stream for one purpose, such as `('crown', 15)`. Streams are hashed apart, so that what players
 * can see of one (the crates) tells them nothing about another (the items).
 */
export function randomStream(seed: Seed, ...purpose: (string | number)[]): Random {
  const digest = Buffer.from(deriveSeed(seed, ...purpose), 'hex');
  let a = digest.readInt32LE(0);
  let b = digest.readInt32LE(4);
  let c = digest.readInt32LE(8);
  let counter = digest.readInt32LE(12);

  // The sfc32 generator: 32-bit integers only, so every Node version gives the same numbers.
  function fraction(): number {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 0x1_0000_0000;
  }
  const below = (limit: number) => Math.floor(fraction() * limit);

  return {
    fraction,
    below,
    pick: (choices) => at(choices, below(choices.length)),
    shuffled: (items) =>
      items
        .map((item) => ({ item, key: fraction() }))
        .sort((left, right) => left.key - right.key)
        .map(({ item }) => item),
  };
}
