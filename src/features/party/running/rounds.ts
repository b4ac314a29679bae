// A party from its first countdown to its podium. All need a transaction.

import { SECOND } from '../../../lib/durations.ts';
import { createMatch, type SeatSpec } from '../../../match/create.ts';
import { type Match, NO_LADDER } from '../../../match/rules/match.ts';
import { peopleIn } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import { submit } from '../../../match/submit.ts';
import type { LiveMessage, Place } from '../../../messages/live-message.ts';
import { type Party, partyTable } from '../store/parties.ts';
import { FILLED_TO, fillSeats, MOST_ON_FIELD, peopleOnField } from './seats.ts';
import { standingsOf } from './standings.ts';

export const USUAL_ROUNDS = 3;
export const MOST_ROUNDS = 10;

const FIRST_COUNTDOWN = 20 * SECOND;
const BETWEEN_ROUNDS = 10 * SECOND;

/** About half a minute, for someone to come back. */
const EMPTY_TURNS_THAT_END = 5;

/** The public message. It passes from round to round, so that each close-up stays under it. */
export function showOf(store: Store, { matchId }: Party): LiveMessage | undefined {
  return store.messages.ofReader('match', matchId ?? 0, null)[0];
}

/** The round that is being played, or counted down to. */
export function openRoundOf(store: Store, { matchId }: Party): Match | undefined {
  const match = store.matches.find(matchId ?? 0);
  return match?.endedAt ? undefined : match;
}

export function runningIn(store: Store, { serverId, channelId }: Place): Party | undefined {
  return partyTable(store)
    .inServer(serverId ?? '', 'running')
    .find((party) => openRoundOf(store, party) && showOf(store, party)?.channelId === channelId);
}

/** Opens the next round's field at once, with those who were on the last one's. */
export function openRound(store: Store, party: Party, where: Place, last?: Match): Party {
  const place = { ...where, wantsThread: false };
  const inheritedBoardId = showOf(store, party)?.id;
  const people = (last ? peopleOnField(last) : []).map(({ kind, userId, name }) => ({ kind, userId, name }));
  // Only one is Normal, so that a newcomer stands a chance.
  const bots = Array.from(
    { length: Math.max(0, FILLED_TO - people.length) },
    (_, index) =>
      ({ kind: 'bot', userId: null, name: null, controller: index === 1 ? 'normal' : 'easy' }) as const,
  );
  const opensAt = Date.now() + (last ? BETWEEN_ROUNDS : FIRST_COUNTDOWN);
  const { id: matchId } = createMatch(store, {
    game: 'party',
    origin: 'party',
    level: 'easy',
    turns: 'beat',
    openSeats: MOST_ON_FIELD,
    ladderId: NO_LADDER,
    opensAt,
    seats: [...people, ...bots].map((who, team): SeatSpec => ({ ...who, team, place, inheritedBoardId })),
  });
  for (const { id } of last ? store.messages.of('match', last.id) : [])
    store.messages.handOver(id, 'match', matchId);
  const progress = {
    state: 'running',
    matchId,
    round: party.round + 1,
    emptyTurns: 0,
    dueAt: opensAt,
  } as const;
  partyTable(store).update(party.id, progress);
  partyTable(store).addRound(party.id, matchId);
  fillSeats(store, party, matchId);
  return { ...party, ...progress };
}

export function afterTurn(store: Store, match: Match): void {
  const party = partyTable(store).ofMatch(match);
  if (!party || match.endedAt) return;
  fillSeats(store, party, match.id);
  const emptyTurns = peopleOnField(store.matches.get(match.id)).length > 0 ? 0 : party.emptyTurns + 1;
  if (emptyTurns !== party.emptyTurns) partyTable(store).update(party.id, { emptyTurns });
  if (emptyTurns >= EMPTY_TURNS_THAT_END)
    submit(store, match.id, { kind: 'callOff', reason: 'neverReturned' });
}

export function afterRound(store: Store, match: Match): void {
  const party = partyTable(store).ofMatch(match);
  if (party?.state !== 'running') return;
  const show = showOf(store, party);
  const hasPeople = peopleOnField(match).length + partyTable(store).lineOf(party.id).length > 0;
  if (show && match.state === 'finished' && party.round < party.rounds && hasPeople)
    openRound(store, party, show, match);
  else closeParty(store, party);
}

/** However it ends, the points that were scored stand. */
export function closeParty(store: Store, party: Party): void {
  const table = partyTable(store);
  const show = showOf(store, party);
  const wasPlayed = table.roundsOf(party.id).some((round) => round.turn > 1 && peopleIn(round).length > 0);
  const hasPodium = show && !show.lost && wasPlayed;
  table.update(party.id, { state: 'over', dueAt: hasPodium ? Date.now() : null });
  table.clearLine(party.id);
  store.messages.revise('partyLine', party.id, 'words');
  recordWins(store, party);
  if (hasPodium) store.messages.add('partyResult', party.id, show);
}

/** A party is won by whoever is ahead at its end, if it saw a whole round. */
function recordWins(store: Store, party: Party): void {
  const rounds = partyTable(store).roundsOf(party.id);
  if (!rounds.some(({ state }) => state === 'finished')) return;
  const people = standingsOf(rounds).filter(({ player }) => player.kind !== 'bot');
  for (const { player, rank, points } of people)
    if (player.userId && rank === 1 && points > 0)
      partyTable(store).addWin(party.id, player.userId, people.length);
}
