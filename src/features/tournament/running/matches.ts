// Turns a round's pairings into matches, and those matches into results.

import { at } from '../../../lib/at.ts';
import { SECOND } from '../../../lib/durations.ts';
import { showResultChange, takeDown } from '../../../match/boards.ts';
import { createMatch } from '../../../match/create.ts';
import type { Match } from '../../../match/rules/match.ts';
import { isNoShow } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import { submit } from '../../../match/submit.ts';
import { FORMATS } from '../rules/formats.ts';
import { entrantsOf, finalOf, isBetweenBots, seatedOf, unsettledOf } from '../rules/pairings.ts';
import type { Pairing, Result, Tournament } from '../rules/tournament.ts';
import { tournamentTable } from '../store/tournaments.ts';
import { cardOf, showOnCard } from './card-message.ts';
import { delayOf } from './interruptions.ts';

/** A channel takes 5 messages in 5 s. Opening matches at this pace leaves half of that to its other boards. */
const OPENING_PACE = { matches: 3, within: 6 * SECOND };

const MOST_REPLAYS = 1;

export function matchOf(store: Store, { matchId }: Pairing): Match | undefined {
  return matchId === null ? undefined : store.matches.find(matchId);
}

/** Needs a transaction, as does everything below. */
export function settle(
  store: Store,
  { id }: Tournament,
  pairing: Pairing,
  result: Result,
  by: Pairing['settledBy'],
): void {
  tournamentTable(store).savePairing(id, pairing, { result, settledBy: by });
  showOnCard(store, id, 'picture');
}

export function callOffMatchOf(store: Store, tournament: Tournament, pairing: Pairing): void {
  const match = matchOf(store, pairing);
  if (!match || match.endedAt) return;
  noteMovers(store, tournament, pairing, match);
  submit(store, match.id, { kind: 'callOff', reason: 'moderator' });
}

/** Whoever misses the first turn is out, so in a later one both have moved. */
function noteMovers(store: Store, tournament: Tournament, pairing: Pairing, match: Match): void {
  for (const [seat, entrant] of seatedOf(tournament, pairing).entries())
    if (!entrant.hasMoved && (match.turn > 1 || match.orders[seat]))
      tournamentTable(store).saveEntrant(tournament.id, entrant, { hasMoved: true });
}

/** Settles a pairing if it needs no match, because it is a bye or someone is not there. Returns whether it did. */
export function settleUnplayed(store: Store, tournament: Tournament, pairing: Pairing): boolean {
  const [first, second] = entrantsOf(tournament, pairing).map(({ status }) => status === 'in');
  if (pairing.second === null) settle(store, tournament, pairing, 'first', 'bye');
  else if (!first || !second)
    settle(store, tournament, pairing, first ? 'first' : second ? 'second' : 'neither', 'walkover');
  return !!pairing.result;
}

/** Opens as many of the round's matches as the channel has room for. */
export function openMatches(store: Store, tournament: Tournament): void {
  const { matches, within } = OPENING_PACE;
  const now = Date.now();
  let room = matches - tournamentTable(store).countOpened(tournament, now - within, now);
  for (const pairing of unsettledOf(tournament)) {
    if (pairing.matchId !== null || settleUnplayed(store, tournament, pairing)) continue;
    if (!isBetweenBots(tournament, pairing) && room-- > 0) openMatchOf(store, tournament, pairing);
  }
}

function openMatchOf(store: Store, tournament: Tournament, pairing: Pairing): void {
  const { id, serverId, game, level, pace } = tournament;
  const place = {
    ...tournament.place,
    wantsThread:
      tournament.place.wantsThread && store.servers.get(serverId).threads && pairing !== finalOf(tournament),
  };
  const seats = seatedOf(tournament, pairing).map(({ kind, userId, name, controller }, team) => ({
    team,
    kind,
    userId,
    name,
    controller,
    place,
  }));
  const waited = delayOf(store, tournament, pairing);
  const match = createMatch(store, {
    game,
    level,
    pace,
    seats,
    ladderId: serverId,
    origin: 'tournament',
    turns: 'timed',
    noShow: 'forfeit',
  });
  if (waited !== undefined) submit(store, match.id, { kind: 'callBack', waited });
  tournamentTable(store).savePairing(id, pairing, { matchId: match.id, openedAt: Date.now() });
  showOnCard(store, id, 'words');
}

/**
 * The card links to each thread, so the message that a thread grew from is deleted, which the thread outlives. One
 * that is opened without a message would leave a line of Discord's own instead.
 */
export function removeThreadStarter(store: Store, matchId: number): void {
  for (const starter of store.messages.of('threadStarter', matchId))
    if (!starter.lost && starter.shownRevision === 0 && tournamentTable(store).pairingOfMatch(matchId))
      takeDown(store, starter);
}

/** Takes the results of the round's matches that have ended. */
export function takeResults(store: Store, tournament: Tournament): void {
  for (const pairing of unsettledOf(tournament)) {
    if (pairing.matchId === null) continue;
    const match = matchOf(store, pairing);
    if (match?.endedAt) noteMovers(store, tournament, pairing, match);
    if (match?.state === 'finished') takeResult(store, tournament, pairing, match);
    else if (!match || match.endedAt) takeNoResult(store, tournament, pairing);
  }
}

function takeResult(store: Store, tournament: Tournament, pairing: Pairing, { players }: Match): void {
  const seated = seatedOf(tournament, pairing);
  const noShows = players.filter(isNoShow);
  for (const { seat } of noShows) {
    const entrant = at(seated, seat);
    if (entrant.status === 'in')
      tournamentTable(store).saveEntrant(tournament.id, entrant, { status: 'absent' });
  }
  const by = players.some(({ resignedTurn }) => resignedTurn === 1) ? 'walkover' : 'play';
  if (noShows.length === players.length) settle(store, tournament, pairing, 'neither', by);
  else takeWinner(store, tournament, pairing, players.find(({ verdict }) => verdict === 'won')?.seat, by);
}

/** With no seat, the match was drawn. */
export function takeWinner(
  store: Store,
  tournament: Tournament,
  pairing: Pairing,
  seat: number | undefined,
  by: Pairing['settledBy'],
): void {
  const winner = seatedOf(tournament, pairing)[seat ?? -1];
  if (winner) settle(store, tournament, pairing, winner.seed === pairing.first ? 'first' : 'second', by);
  else if (FORMATS[tournament.format].eliminates) takeNoResult(store, tournament, pairing);
  else settle(store, tournament, pairing, 'draw', by);
}

/** For a match that was called off or erased, or drawn where someone must win. It is played once more. */
function takeNoResult(store: Store, tournament: Tournament, pairing: Pairing): void {
  const { id, format } = tournament;
  // Its board tells the players what follows.
  if (pairing.matchId !== null) showResultChange(store, pairing.matchId);
  if (settleUnplayed(store, tournament, pairing)) return;
  // A channel that takes no boards at all is not the fault of this pairing, which waits for it.
  const replays = pairing.replays + (cardOf(store, id)?.blockedBy ? 0 : 1);
  // Those who were called back and never came have been waited for once already.
  if (replays <= MOST_REPLAYS && matchOf(store, pairing)?.callOffReason !== 'neverReturned') {
    tournamentTable(store).savePairing(id, pairing, { replays, matchId: null, openedAt: null });
    showOnCard(store, id, 'words');
  } else {
    const higherSeed = pairing.first < (pairing.second ?? 0) ? 'first' : 'second';
    settle(store, tournament, pairing, FORMATS[format].eliminates ? higherSeed : 'draw', 'rule');
  }
}
