import { phrase } from '../../../text/phrase.ts';
import type { Ruleset } from '../state/ruleset.ts';

/** A game's name, pitch and help, with the numbers of its rules. */
export function introduce(rules: Ruleset) {
  const { id, lastTurn, fuse, reach, hearts, mostSticks, needles, mostNeedles, hitPoints } = rules;
  const name = phrase(`bomber.name.${id}`);
  if (rules.version === 1 || id === 'classic') {
    const help = phrase(`bomber.help.${id}`, { lastTurn, fuse, lead: rules.winningLead });
    return { name, pitch: phrase(`bomber.pitch.${id}`), help };
  }
  const numbers = { lastTurn, reach, hearts, mostSticks, needles, mostNeedles, hitPoints };
  return {
    name,
    pitch: phrase(`bomber.pitch2.${id}`, { hitPoints }),
    help: phrase(`bomber.help2.${id}`, numbers),
  };
}
