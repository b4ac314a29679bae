import { marksOf } from '../match/players.ts';
import type { Match, Server } from '../store/records.ts';
import { type Say, speak } from '../text/catalogue.ts';

/** The voice of a match's public messages. */
export function speakIn({ language, locale }: Server, match: Match): Say {
  return speak(language ?? locale, marksOf(match));
}
