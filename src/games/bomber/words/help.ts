import { phrase } from '../../../text/phrase.ts';
import type { Ruleset } from '../state/ruleset.ts';

/** A game's name, pitch and help, with the numbers of its rules. */
export function introduce(rules: Ruleset) {
  const { id, lastTurn, fuse, reach, hearts, mostSticks, needles, mostNeedles, hitPoints } = rules;
  const numbers = { lastTurn, fuse, reach, hearts, mostSticks, needles, mostNeedles, hitPoints };
  return {
    name: phrase(`bomber.name.${id}`),
    pitch: phrase(`bomber.pitch.${id}`, numbers),
    help: phrase(`bomber.help.${id}`, numbers),
  };
}
