import type { Match } from '../../match/rules/match.ts';
import { peopleIn } from '../../match/rules/players.ts';
import { initialsOf } from '../../text/initials.ts';

const SPARE = 'PQRSTUVWXYZABCDEFGHIJKLMNO';

/**
 * Each seat's letter on the board: the first of its name that nobody else took. All are Latin, since a Cyrillic А
 * could not be told from an A.
 */
export function marksOf(match: Match): string[] {
  const marks: string[] = [];
  const bots = match.players.filter(({ kind }) => kind === 'bot');
  for (const { seat, controller, name } of new Set([...peopleIn(match), ...bots, ...match.players])) {
    const letters = [...initialsOf(name ?? controller ?? ''), ...SPARE];
    marks[seat] = letters.find((letter) => !marks.includes(letter)) ?? '?';
  }
  return marks;
}
