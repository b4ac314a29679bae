import { type Phrase, phrase } from './phrase.ts';

/** A request that changed nothing, and why. Exceptions are for bugs and for a store that cannot be written. */
export interface Refusal {
  readonly refusal: Phrase;
}

export function refuse(...why: Parameters<typeof phrase>): Refusal {
  return { refusal: phrase(...why) };
}

export function isRefusal(answer: object): answer is Refusal {
  return 'refusal' in answer;
}
