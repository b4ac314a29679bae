import type { Match } from '../../match/rules/match.ts';
import { peopleIn } from '../../match/rules/players.ts';

/** Each seat's letter on the board: the first letter of its name that the font has and nobody else took. */
export function marksOf(match: Match): string[] {
  const marks: string[] = [];
  const bots = match.players.filter(({ kind }) => kind === 'bot');
  for (const { seat, controller, name } of [...peopleIn(match), ...bots]) {
    const letters = (name ?? controller ?? '').normalize('NFKD').toUpperCase().match(/[A-Z]/g);
    marks[seat] = [...(letters ?? []), ...'PQRS'].find((letter) => !marks.includes(letter)) ?? 'Z';
  }
  return marks;
}
