// Who is on the field: people in the order in which they came, and bots while there are few. All need a transaction.

import { at } from '../../../lib/at.ts';
import type { Match, Person, Player } from '../../../match/rules/match.ts';
import { onField } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import { submit } from '../../../match/submit.ts';
import { isRefusal } from '../../../text/refusal.ts';
import { type Party, partyTable } from '../store/parties.ts';

export const MOST_ON_FIELD = 24;
export const FILLED_TO = 6;

/** Those further back keep the number that they were told, or each free seat would cost an edit for everyone. */
const PLACES_KEPT_CURRENT = 10;

export const peopleOnField = (match: Match): Player[] =>
  onField(match).filter(({ kind }) => kind === 'person');

/** Gives free seats to the head of the line, whose private notes become their close-ups, and evens out the bots. */
export function fillSeats(store: Store, party: Party, matchId: number): void {
  let hasMoved = false;
  for (const person of partyTable(store).lineOf(party.id)) {
    if (onField(store.matches.get(matchId)).length >= MOST_ON_FIELD) break;
    if (!seat(store, matchId, person)) continue;
    partyTable(store).leaveLine(party.id, person.id);
    for (const { id } of lineNotesOf(store, party, person.id)) store.messages.handOver(id, 'match', matchId);
    hasMoved = true;
  }
  if (hasMoved) showLine(store, party);
  balanceBots(store, store.matches.get(matchId));
}

function seat(store: Store, matchId: number, person: Person): boolean {
  const isNewcomer = !store.history.hasPlayed(person.id, 'party');
  return !isRefusal(submit(store, matchId, { kind: 'join', person, isNewcomer, busy: [] }));
}

/** The bot with the fewest points is the first to give way. */
function balanceBots(store: Store, match: Match): void {
  const pointsOf = ({ seat }: Player) => at(match.status.scores, seat);
  const bots = onField(match)
    .filter(({ kind }) => kind === 'bot')
    .sort((a, b) => pointsOf(b) - pointsOf(a));
  const wanted = Math.max(0, FILLED_TO - peopleOnField(match).length);
  for (const { seat } of bots.slice(wanted)) submit(store, match.id, { kind: 'removeBot', seat });
  for (let index = bots.length; index < wanted; index++) submit(store, match.id, { kind: 'addBot' });
}

export function lineNotesOf(store: Store, party: Party, userId: string) {
  return store.messages.ofReader('partyLine', party.id, userId);
}

export function showLine(store: Store, party: Party): void {
  const front = partyTable(store).lineOf(party.id).slice(0, PLACES_KEPT_CURRENT);
  for (const { id } of front.flatMap((person) => lineNotesOf(store, party, person.id)))
    store.messages.reviseOne(id, 'words');
}
