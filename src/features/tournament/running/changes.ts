// What entrants and organisers can do to a tournament. Whoever calls has checked who is asking.
import type { Level } from '../../../games/game.ts';
import type { Person } from '../../../match/rules/match.ts';
import type { Store } from '../../../match/store.ts';
import { type Refusal, refuse } from '../../../text/refusal.ts';
import { resign } from '../../play/orders/orders.ts';
import { involves, winnerOf } from '../formats/format.ts';
import { FORMATS } from '../formats/list.ts';
import type { Entrant, Pairing, Result, Tournament } from '../tournament.ts';
import { showOnCard } from './card-message.ts';
import { cancel } from './ending.ts';
import {
  callOffMatchOf,
  entrantsOf,
  openMatches,
  settle,
  settleUnplayed,
  takeResults,
  unsettledOf,
} from './matches.ts';
import { canStart, enteredIn, start } from './rounds.ts';

type Answer = Tournament | Refusal;

export function entrantOf({ entrants }: Tournament, userId: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.userId === userId);
}

/** The pairing that an entrant has yet to finish. */
export function openPairingOf(tournament: Tournament, { seed }: Entrant): Pairing | undefined {
  return unsettledOf(tournament).find((pairing) => involves(pairing, seed));
}

export function playsIn(tournament: Tournament, pairing: Pairing, userId: string | undefined): boolean {
  return entrantsOf(tournament, pairing).some((entrant) => entrant.userId === userId);
}

export function isKnockedOut({ format, pairings }: Tournament, { seed }: Entrant): boolean {
  const isLoss = (pairing: Pairing) =>
    involves(pairing, seed) && pairing.result && winnerOf(pairing) !== seed;
  return FORMATS[format].eliminates && pairings.some(isLoss);
}

export function canComeBack(tournament: Tournament, entrant: Entrant): boolean {
  const isAway = entrant.status === 'absent' || entrant.status === 'withdrawn';
  return isAway && entrant.kind === 'person' && !isKnockedOut(tournament, entrant);
}

/** Enters a person; or, once it has started, brings back one who was absent or had withdrawn. */
export function enter(store: Store, id: number, person: Person): Answer {
  return change(store, id, (tournament) => {
    const { state, entrants, format } = tournament;
    const known = entrantOf(tournament, person.id);
    if (known?.status === 'removed' || store.erasedRemovals.has(id, person.id))
      return refuse('tournament.refusal.removed');
    if (known && isKnockedOut(tournament, known)) return refuse('tournament.refusal.knockedOut');
    if (known?.status === 'in') return refuse('tournament.refusal.alreadyIn');
    if (known) return setStatus(store, tournament, known, 'in');
    if (state !== 'open') return refuse('tournament.refusal.started');
    const limit = FORMATS[format].mostEntrants;
    if (enteredIn(tournament).length >= limit) return refuse('tournament.refusal.full', { limit, format });

    const seed = (entrants.at(-1)?.seed ?? 0) + 1;
    const entrant = {
      seed,
      userId: person.id,
      name: person.name,
      hasMoved: false,
      reminderId: null,
      rank: null,
    };
    store.tournaments.saveEntrant(id, { ...entrant, kind: 'person', status: 'in' });
    showOnCard(store, id, 'words');
  });
}

/** Once it has started, this resigns the person's match, and their results stay. */
export function withdraw(store: Store, id: number, userId: string): Answer {
  return change(store, id, (tournament) => {
    const entrant = entrantOf(tournament, userId);
    if (entrant?.status !== 'in' || isKnockedOut(tournament, entrant))
      return refuse('tournament.refusal.notIn');
    if (tournament.state === 'open') {
      store.tournaments.removeEntrant(id, entrant);
      showOnCard(store, id, 'words');
      return;
    }
    const matchId = openPairingOf(tournament, entrant)?.matchId;
    if (matchId) resign(store, matchId, userId);
    return setStatus(store, tournament, entrant, 'withdrawn');
  });
}

/** They cannot come back, and rank last. Their open match is called off, and lost by a walkover. */
export function removeEntrant(store: Store, id: number, userId: string, organiserId?: string): Answer {
  return change(store, id, (tournament) => {
    const entrant = entrantOf(tournament, userId);
    if (!entrant || entrant.status === 'removed') return refuse('tournament.refusal.notEntrant');
    const pairing = openPairingOf(tournament, entrant);
    if (pairing && playsIn(tournament, pairing, organiserId)) return refuse('tournament.refusal.ownMatch');
    setStatus(store, tournament, entrant, 'removed');
    if (!pairing) return;
    callOffMatchOf(store, tournament, pairing);
    settleUnplayed(store, tournament, pairing);
  });
}

/** Gives a stuck pairing a result, and calls its match off, unrated. */
export function settleByHand(
  store: Store,
  id: number,
  round: number,
  slot: number,
  result: Result,
  organiserId?: string,
): Answer {
  return change(store, id, (tournament) => {
    const pairing = unsettledOf(tournament).find((each) => each.round === round && each.slot === slot);
    if (!pairing) return refuse('tournament.refusal.settled');
    if (playsIn(tournament, pairing, organiserId)) return refuse('tournament.refusal.ownMatch');
    callOffMatchOf(store, tournament, pairing);
    settle(store, tournament, pairing, result, 'organiser');
  });
}

export function chooseBots(store: Store, id: number, bots: { fillTo: number } | { level: Level }): Answer {
  return change(store, id, (tournament) => {
    if (tournament.state !== 'open') return refuse('tournament.refusal.started');
    store.tournaments.save({ ...tournament, ...bots });
    showOnCard(store, id, 'words');
  });
}

export function startNow(store: Store, id: number): Answer {
  return change(store, id, (tournament) => {
    if (tournament.state !== 'open') return refuse('tournament.refusal.started');
    if (!canStart(tournament)) return refuse('tournament.refusal.tooFew');
    start(store, tournament);
    openMatches(store, tournament);
  });
}

/** A weekly one goes on the week after, unless it is cancelled `forGood`. */
export function cancelTournament(store: Store, id: number, forGood: boolean): Answer {
  return change(store, id, (tournament) => {
    if (forGood) tournament.weekly = null;
    cancel(store, tournament, 'organiser');
  });
}

function setStatus(store: Store, { id }: Tournament, entrant: Entrant, status: Entrant['status']): undefined {
  store.tournaments.saveEntrant(id, Object.assign(entrant, { status }));
  showOnCard(store, id, 'picture');
}

/** Matches that have just ended count first, so that nothing overrules a result that was played. */
function change(store: Store, id: number, apply: (tournament: Tournament) => Refusal | undefined): Answer {
  return store.transaction(() => {
    const tournament = store.tournaments.get(id);
    if (tournament.endedAt) return refuse('tournament.refusal.over');
    takeResults(store, tournament);
    return apply(tournament) ?? store.tournaments.get(id);
  });
}
