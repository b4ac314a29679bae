import { botRating } from '../../../games/list.ts';
import { SECOND } from '../../../lib/durations.ts';
import type { Store } from '../../../match/store.ts';
import { currentRating } from '../../ratings/index.ts';
import { enteredIn } from '../rules/entrants.ts';
import { FORMATS, nextPairs } from '../rules/formats.ts';
import type { Entrant, Tournament } from '../rules/tournament.ts';
import { tournamentTable } from '../store.ts';
import { restCard, showOnCard } from './card.ts';
import { finish } from './ending.ts';

/** Drawing the card straight after pairing would hold up taps for as long as both take. */
export const BEFORE_DRAWING = 0.05 * SECOND;

const BOT: Entrant = {
  seed: 0,
  kind: 'bot',
  userId: null,
  name: null,
  status: 'in',
  hasMoved: true,
  reminderId: null,
  rank: null,
};

const UNPLAYED = { result: null, settledBy: null, matchId: null, openedAt: null, replays: 0 };

/** Adds the bots, seeds everyone by rating and pairs the first round. Needs a transaction. */
export function start(store: Store, tournament: Tournament): void {
  const { id, serverId, game, fillTo } = tournament;
  const people = enteredIn(tournament);
  const bots = Array<Entrant>(Math.max(0, fillTo - people.length)).fill(BOT);
  const ratingOf = ({ userId }: Entrant) =>
    userId ? currentRating(store, { ladderId: serverId, game }, userId) : botRating(tournament);

  for (const entrant of tournament.entrants) tournamentTable(store).removeEntrant(id, entrant);
  tournament.entrants = [...people, ...bots]
    .map((entrant) => ({ entrant, rating: ratingOf(entrant) }))
    .sort((a, b) => b.rating - a.rating)
    .map(({ entrant }, index) => ({ ...entrant, seed: index + 1 }));
  for (const entrant of tournament.entrants) tournamentTable(store).saveEntrant(id, entrant);
  tournament.state = 'running';
  tournament.dueAt = 0;
  pairNextRound(store, tournament);
}

/** Pairs the round after one that is settled, or finishes the tournament. Needs a transaction. */
export function pairNextRound(store: Store, tournament: Tournament): void {
  const pairs = nextPairs(FORMATS[tournament.format], tournament);
  if (pairs.length === 0) {
    finish(store, tournament);
    return;
  }
  const round = ++tournament.round;
  for (const pair of pairs) {
    const pairing = { ...pair, ...UNPLAYED, round };
    tournament.pairings.push(pairing);
    tournamentTable(store).savePairing(tournament.id, pairing);
  }
  tournamentTable(store).save(tournament);
  showOnCard(store, tournament.id, 'picture');
  restCard(store, tournament.id, BEFORE_DRAWING);
}
