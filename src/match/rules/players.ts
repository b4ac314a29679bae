import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import type { Match, Player } from './match.ts';

/** A match or a draft of one, whose own kind of player is given back. */
type With<Each extends Player> = Omit<Match, 'players'> & { readonly players: readonly Each[] };

/** Everyone who is not a bot, and every seat kept for such a one. */
export function peopleIn(match: Match): Player[] {
  return match.players.filter(({ kind }) => kind !== 'bot');
}

export function playerOf<Each extends Player>(match: With<Each>, userId: string): Each | undefined {
  return match.players.find((player) => player.userId === userId);
}

/** A person's place in a running match. With `turn`, only if the match is still at that turn. */
export function findSeat<Each extends Player>(
  match: With<Each>,
  userId: string,
  turn = match.turn,
): Each | Refusal {
  const player = playerOf(match, userId);
  const isOffField = match.openSeats !== null && !match.endedAt && !match.status.playing[player?.seat ?? -1];
  if (isOffField) return refuse('refusal.offField');
  if (!player) return refuse('refusal.notPlaying');
  if (match.state !== 'running') return refuse(match.endedAt ? 'refusal.over' : 'refusal.notStarted');
  if (turn !== match.turn) return refuse('refusal.oldTurn', { tapped: turn, now: match.turn });
  return match.status.playing[player.seat] ? player : refuse('refusal.out');
}

/** A running match, from the seat of a person who is still playing in it. */
export interface Seated {
  readonly match: Match;
  readonly player: Player;
}

export function seatedIn(match: Match, userId: string, turn = match.turn): Seated | Refusal {
  const player = findSeat(match, userId, turn);
  return isRefusal(player) ? player : { match, player };
}

/** Those who are neither knocked out nor have left. */
export function onField<Each extends Player>({ players, status }: With<Each>): Each[] {
  return players.filter(({ seat }) => status.playing[seat]);
}

/** Those whose order the turn still waits for. */
export function duePlayers<Each extends Player>({ state, players, status, orders }: With<Each>): Each[] {
  if (state !== 'running') return [];
  return players.filter(({ seat }) => status.playing[seat] && orders[seat] === undefined);
}

export function duePeople<Each extends Player>(match: With<Each>): Each[] {
  return duePlayers(match).filter(isAttended);
}

/** Whether a person gives the seat's orders. */
export function isAttended({ kind, controller }: Player): boolean {
  return kind === 'person' && !controller;
}

/** Whether a bot keeps the seat for a person who never came. */
export function isKeptByBot({ kind, controller }: Player): boolean {
  return kind !== 'bot' && !!controller;
}

/** Whether only bots are left to play it out. */
export function isUnattended({ players, status }: Match): boolean {
  return !players.some((player) => isAttended(player) && status.playing[player.seat]);
}

/** Whether its public board is one person's own, since everyone else is a bot. */
export function hasOnePerson(match: Match): boolean {
  return match.openSeats === null && peopleIn(match).length === 1;
}

/** One person against bots, with nobody waiting for the result. */
export function isSolo(match: Match): boolean {
  return hasOnePerson(match) && match.turns === 'timedInCompany';
}

/** Whether its players were called to it and cannot decline, since something else waits for its result. */
export function isCompulsory({ noShow }: Match): boolean {
  return noShow === 'forfeit';
}

/** Whether its people play from different servers, and know each other only by their aliases. */
export function isBetweenStrangers(match: Match): boolean {
  return match.players.some(({ homeName }) => homeName !== null);
}

/** Whether everyone has moved, so that someone has something to lose. */
export function isUnderWay({ state, turn }: Match): boolean {
  return state === 'running' && turn > 1;
}

/** A challenge names its players; a lobby is open to all. */
export function isChallenge(match: Match): boolean {
  return match.players.some(({ kind }) => kind === 'invited');
}

/** Who may start a lobby early: whoever opened it, and once they have left, someone who was there then. */
export function hostOf({ players, hostSeat }: Match): Player | undefined {
  const people = players.filter(({ kind }) => kind === 'person');
  return people.find(({ seat }) => seat === hostSeat) ?? people[0];
}

/** The players, team by team. Where there are no teams, each is a team of one. */
export function teamsOf({ players }: Match): Player[][] {
  return [...new Set(players.map(({ team }) => team))].map((team) =>
    players.filter((player) => player.team === team),
  );
}

export function hasTeams(match: Match): boolean {
  return teamsOf(match).length < match.players.length;
}

/** Whoever walks out on a team-mate has no share in what the team goes on to do. */
export function hasDeserted({ players }: Match, { team, resignedTurn }: Player): boolean {
  return (
    !!resignedTurn &&
    players.some((mate) => mate.team === team && (mate.resignedTurn ?? Infinity) > resignedTurn)
  );
}

/** Whether the clock resigned for them. */
export function hasTimedOut({ resignedTurn, missedTurns }: Player): boolean {
  return resignedTurn !== null && missedTurns > 0;
}

/** Whether the clock resigned for them before their first move. */
export function isNoShow(player: Player): boolean {
  return hasTimedOut(player) && player.resignedTurn === 1;
}

/** The winners first, once there are any, and team-mates together. */
export function byRank({ players }: Match): Player[] {
  return players.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || a.team - b.team);
}

/** As many as a message has room to list. */
const MOST_LISTED = 8;

/** Everyone or, of a crowd, those with most points. They keep their order. */
export function shortlist(match: Match, players = match.players): Player[] {
  const points = ({ seat }: Player) => match.status.scores[seat] ?? 0;
  const best = players.toSorted((a, b) => points(b) - points(a)).slice(0, MOST_LISTED);
  return players.filter((player) => best.includes(player));
}

/** The boards that it is played from. */
export function boardIdsOf({ players }: Match): number[] {
  return [...new Set(players.flatMap(({ boardId }) => boardId ?? []))];
}

/** Leaves out bots, and people who have been forgotten. */
export function userIdsOf(people: readonly { userId: string | null }[]): string[] {
  return people.flatMap(({ userId }) => userId ?? []);
}

/** What a board must show for the clock to run: 0 for a lobby, then each turn, and one more for the result. */
export function turnToShow(match: Match): number {
  const { state, turn, callOffReason } = match;
  // Nobody in this server can know that a stranger's board was lost, so that is news as a result is.
  const isNews = callOffReason === 'unreachable' && isBetweenStrangers(match);
  return { gathering: 0, running: turn, finished: turn + 1, calledOff: isNews ? turn + 1 : 0 }[state];
}
