import { type Match, type Player, teamsOf } from './match.ts';

export interface Person {
  readonly id: string;
  readonly name: string;
}

/** Everyone who is not a bot, and every seat kept for such a one. */
export function peopleIn(match: Match): Player[] {
  return match.players.filter(({ kind }) => kind !== 'bot');
}

/** Whether its public board is one person's own, since everyone else is a bot. */
export function hasOnePerson(match: Match): boolean {
  return peopleIn(match).length === 1;
}

/** One person against bots, with nobody waiting for the result. */
export function isSolo(match: Match): boolean {
  return hasOnePerson(match) && match.origin !== 'tournament';
}

/** Whether its people play from different servers, and know each other only by their aliases. */
export function isBetweenStrangers(match: Match): boolean {
  return match.players.some(({ homeName }) => homeName !== null);
}

/** Whether everyone has moved, so that someone has something to lose. */
export function isUnderWay({ state, turn }: Match): boolean {
  return state === 'running' && turn > 1;
}

/** Whoever walks out on a team-mate has no share in what the team goes on to do. */
export function hasDeserted({ players }: Match, { team, resignedTurn }: Player): boolean {
  return (
    !!resignedTurn &&
    players.some((mate) => mate.team === team && (mate.resignedTurn ?? Infinity) > resignedTurn)
  );
}

export function hasTeams(match: Match): boolean {
  return teamsOf(match).length < match.players.length;
}

/** Whether the clock resigned for them. */
export function hasTimedOut({ resignedTurn, missedTurns }: Player): boolean {
  return resignedTurn !== null && missedTurns > 0;
}

/** Whether the clock resigned for them before their first move. */
export function isNoShow(player: Player): boolean {
  return hasTimedOut(player) && player.resignedTurn === 1;
}

export function playerOf(match: Match, userId: string): Player | undefined {
  return match.players.find((player) => player.userId === userId);
}

/** The winners first, once there are any, and team-mates together. */
export function byRank({ players }: Match): Player[] {
  return players.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || a.team - b.team);
}

/** Leaves out bots, and people who have been forgotten. */
export function userIdsOf(people: readonly { userId: string | null }[]): string[] {
  return people.flatMap(({ userId }) => userId ?? []);
}

/** Each seat's letter on the board: the first letter of its name that the font has and nobody else took. */
export function marksOf(match: Match): string[] {
  const marks: string[] = [];
  const bots = match.players.filter(({ kind }) => kind === 'bot');
  for (const { seat, kind, name } of [...peopleIn(match), ...bots]) {
    const letters = (kind === 'bot' ? match.level : (name ?? ''))
      .normalize('NFKD')
      .toUpperCase()
      .match(/[A-Z]/g);
    marks[seat] = [...(letters ?? []), ...'PQRS'].find((letter) => !marks.includes(letter)) ?? 'Z';
  }
  return marks;
}
