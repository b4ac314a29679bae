import type { Match } from '../../match/rules/match.ts';
import { peopleIn } from '../../match/rules/players.ts';
import { initialsOf } from '../../text/initials.ts';

const SPARE = 'PQRSTUVWXYZABCDEFGHIJKLMNO';
const DIGITS = '1234567890';

/**
 * Each seat's letter on the board: the first of its name that nobody else took. All are Latin, since a Cyrillic А
 * could not be told from an A.
 */
export function marksOf(match: Match): string[] {
  if (match.openSeats !== null) return marksInOrder(match);
  const marks: string[] = [];
  const bots = match.players.filter(({ kind }) => kind === 'bot');
  for (const { seat, controller, name } of new Set([...peopleIn(match), ...bots, ...match.players])) {
    const letters = [...initialsOf(name ?? controller ?? ''), ...SPARE];
    marks[seat] = letters.find((letter) => !marks.includes(letter)) ?? '?';
  }
  return marks;
}

/** Whoever enters takes no mark from those before them. Once all are taken, those who have left share theirs. */
function marksInOrder({ players, status }: Match): string[] {
  const marks: string[] = [];
  for (const { kind, name } of players) {
    const wanted = kind === 'bot' ? [...DIGITS, ...SPARE] : [...initialsOf(name ?? ''), ...SPARE, ...DIGITS];
    const isOffField = (mark: string) => !marks.some((each, seat) => each === mark && status.playing[seat]);
    marks.push(wanted.find((mark) => !marks.includes(mark)) ?? wanted.find(isOffField) ?? '?');
  }
  return marks;
}
