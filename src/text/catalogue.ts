import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { LRUCache } from 'lru-cache';
import { packagePath } from '../lib/package-path.ts';
import type { Phrase, PhraseValue, TextKey } from './phrase.ts';

/** Puts a phrase, or a key and its values, into one language. */
export interface Say {
  (what: Phrase | TextKey, values?: Phrase['values']): string;
  /** Who will read it, which decides whose names it may hold. */
  readonly audience?: Audience;
}

/** The members of a server, one person, or that person among them. */
export interface Audience {
  readonly serverId: string | null;
  readonly userId?: string | null;
  /** Set if it is for that person, but others read it too. */
  readonly isOverheard?: boolean;
}

const LOCALES = packagePath('assets', 'locales');

/** A language is a folder of ICU messages, named by its Discord locale code (English by plain `en`). */
export const LANGUAGES = readdirSync(LOCALES).filter((name) => !name.startsWith('.'));
export const TRANSLATIONS = LANGUAGES.filter((language) => language !== 'en');

export function readTexts(language: string): Record<string, string> {
  const folder = `${LOCALES}/${language}`;
  return Object.assign(
    {},
    ...readdirSync(folder)
      .filter((file) => /^\w+\.json$/.test(file))
      .map((file) => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'))),
  );
}

function open(language: string) {
  const texts = readTexts(language);
  // Each is compiled when it is first said. Most never are, and all of them would slow the start.
  const messages = new Map<string, IntlMessageFormat>();
  function messageFor(key: string): IntlMessageFormat {
    const text = texts[key];
    if (text === undefined) throw new Error(`No text for ${key} in ${language}`);
    const message =
      messages.get(key) ?? new IntlMessageFormat(text, language, undefined, { ignoreTag: true });
    messages.set(key, message);
    return message;
  }
  // Boards say much the same from turn to turn, and ICU is slow.
  const said = new LRUCache<string, string>({ max: 2000 });
  function format(key: string, values: Record<string, string | number>): string {
    const what = key + JSON.stringify(values);
    let text = said.get(what);
    if (text === undefined) {
      text = String(messageFor(key).format(values));
      said.set(what, text);
    }
    return text;
  }
  return { format, list: new Intl.ListFormat(language) };
}

const english = open('en');
const catalogues = new Map(TRANSLATIONS.map((language) => [language, open(language)]));

/** Speaks a Discord locale, or English if there is no such catalogue. `marks[seat]` names a player. */
export function speak(locale: string, marks: readonly string[] = [], audience?: Audience): Say {
  const { format, list } = catalogues.get(locale) ?? english;

  function spell(value: PhraseValue): string | number {
    if (typeof value !== 'object') return value;
    if ('key' in value) return say(value);
    if ('seat' in value) return marks[value.seat] ?? String(value.seat + 1);
    return list.format(value.map((item) => String(spell(item))));
  }

  const say: Say = (what, given) => {
    const { key, values = {} } = typeof what === 'string' ? { key: what, values: given } : what;
    const spelled: Record<string, string | number> = {};
    for (const [name, value] of Object.entries(values)) spelled[name] = spell(value);
    return format(key, spelled);
  };
  return Object.assign(say, { audience });
}
