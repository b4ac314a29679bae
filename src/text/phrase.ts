import type aliases from '../../assets/locales/en/aliases.json';
import type bomber from '../../assets/locales/en/bomber.json';
import type commands from '../../assets/locales/en/commands.json';
import type dailyPost from '../../assets/locales/en/dailypost.json';
import type learn from '../../assets/locales/en/learn.json';
import type match from '../../assets/locales/en/match.json';
import type ownBots from '../../assets/locales/en/ownbots.json';
import type party from '../../assets/locales/en/party.json';
import type puzzle from '../../assets/locales/en/puzzle.json';
import type queue from '../../assets/locales/en/queue.json';
import type ratings from '../../assets/locales/en/ratings.json';
import type reminders from '../../assets/locales/en/reminders.json';
import type results from '../../assets/locales/en/results.json';
import type review from '../../assets/locales/en/review.json';
import type tanks from '../../assets/locales/en/tanks.json';
import type tournament from '../../assets/locales/en/tournament.json';
import type typing from '../../assets/locales/en/typing.json';
import type welcome from '../../assets/locales/en/welcome.json';

export type TextKey = keyof (typeof aliases &
  typeof bomber &
  typeof commands &
  typeof learn &
  typeof dailyPost &
  typeof match &
  typeof ownBots &
  typeof party &
  typeof puzzle &
  typeof ratings &
  typeof queue &
  typeof reminders &
  typeof results &
  typeof review &
  typeof tanks &
  typeof tournament &
  typeof typing &
  typeof welcome);

/** Something to say, in no language yet. It is plain data, so pure code and workers can return it. */
export interface Phrase {
  readonly key: TextKey;
  readonly values?: Readonly<Record<string, PhraseValue>>;
}

/** `{ seat }` becomes that player's mark on the board, and an array becomes "A, B and C". */
export type PhraseValue = string | number | Phrase | { readonly seat: number } | readonly PhraseValue[];

export function phrase(key: TextKey, values?: Phrase['values']): Phrase {
  return values ? { key, values } : { key };
}

/** The same phrase, with players called by these names in place of their marks. */
export function withNames({ key, values = {} }: Phrase, names: readonly string[]): Phrase {
  function named(value: PhraseValue): PhraseValue {
    if (typeof value !== 'object') return value;
    if ('key' in value) return withNames(value, names);
    return 'seat' in value ? (names[value.seat] ?? value) : value.map(named);
  }
  return { key, values: Object.fromEntries(Object.entries(values).map(([name, it]) => [name, named(it)])) };
}
