// What entrants and organisers can do to a tournament. Whoever calls has checked who is asking.

import type { NamedBot } from '../../../discord/controllers.ts';
import type { Level } from '../../../games/kit/game.ts';
import type { Person } from '../../../match/rules/match.ts';
import type { Store } from '../../../match/store.ts';
import { submit } from '../../../match/submit.ts';
import { type Refusal, refuse } from '../../../text/refusal.ts';
import {
  canStart,
  enteredIn,
  entrantOf,
  isAskingWhoIsThere,
  isKnockedOut,
  presentIn,
  takesLateEntries,
} from '../rules/entrants.ts';
import { FORMATS } from '../rules/formats.ts';
import { entrantsOf, openPairingOf, playsIn, unsettledOf } from '../rules/pairings.ts';
import type { Entrant, Pairing, Result, Tournament } from '../rules/tournament.ts';
import { removalTable } from '../store/erasure.ts';
import { tournamentTable } from '../store/tournaments.ts';
import { showOnCard } from './card-message.ts';
import { callOffMatchOf, openMatches, settle, settleUnplayed, takeResults } from './matches.ts';
import { BOT, cancel, start } from './rounds.ts';
import { askWhoIsThere, startIfAllAreThere } from './schedule.ts';

type Answer = Tournament | Refusal;

/** Enters a person, notes that one who is asked is there, or brings back one who was absent or had withdrawn. */
export function enter(store: Store, id: number, person: Person): Answer {
  return change(store, id, (tournament) => {
    const { state, entrants, format } = tournament;
    const known = entrantOf(tournament, person.id);
    if (known?.status === 'removed' || removalTable(store).has(id, person.id))
      return refuse('tournament.refusal.removed');
    if (known && isKnockedOut(tournament, known)) return refuse('tournament.refusal.knockedOut');
    if (known && isAskingWhoIsThere(tournament)) return noteHere(store, tournament, known);
    if (known?.status === 'in') return refuse('tournament.refusal.alreadyIn');
    if (known) return setStatus(store, tournament, known, 'in');
    if (state !== 'open' && !takesLateEntries(tournament)) return refuse('tournament.refusal.started');
    const limit = FORMATS[format].mostEntrants;
    if ((state === 'open' ? enteredIn(tournament) : entrants).length >= limit)
      return refuse('tournament.refusal.full', { limit, format });

    const who = { kind: 'person', userId: person.id, name: person.name } as const;
    addEntrant(store, tournament, { ...who, hasMoved: false, hereAt: Date.now() });
    showOnCard(store, id, state === 'open' ? 'words' : 'picture');
  });
}

/** Makes `bot` the one entry among a person's `own` bots. With none, it takes their bot out. */
export function enterBot(
  store: Store,
  id: number,
  userId: string,
  own: readonly NamedBot[],
  bot?: NamedBot,
): Answer {
  return change(store, id, (tournament) => {
    const { state, format } = tournament;
    if (state !== 'open') return refuse('tournament.refusal.started');
    const entered = own.flatMap(({ controller }) => entrantOf(tournament, controller) ?? []);
    const isRemoved = [entrantOf(tournament, userId), ...entered].some((each) => each?.status === 'removed');
    if (bot && (isRemoved || removalTable(store).has(id, userId)))
      return refuse('tournament.refusal.removed');
    const replaced = entered.filter(({ status }) => status === 'in');
    const limit = FORMATS[format].mostEntrants;
    if (bot && enteredIn(tournament).length - replaced.length >= limit)
      return refuse('tournament.refusal.full', { limit, format });

    if (bot) addEntrant(store, tournament, bot);
    for (const entrant of replaced) dropEntrant(store, tournament, entrant);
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
      dropEntrant(store, tournament, entrant);
      showOnCard(store, id, 'words');
      return;
    }
    const matchId = openPairingOf(tournament, entrant)?.matchId;
    if (matchId) submit(store, matchId, { kind: 'resign', userId });
    return setStatus(store, tournament, entrant, 'withdrawn');
  });
}

/** They cannot come back, and rank last. Their open match is called off, and lost by a walkover. */
export function removeEntrant(store: Store, id: number, key: string, organiserId?: string): Answer {
  return change(store, id, (tournament) => {
    const entrant = entrantOf(tournament, key);
    if (!entrant || entrant.status === 'removed') return refuse('tournament.refusal.notEntrant');
    const pairing = openPairingOf(tournament, entrant);
    if (pairing && hasStakeIn(store, tournament, pairing, organiserId))
      return refuse('tournament.refusal.ownMatch');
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
    if (hasStakeIn(store, tournament, pairing, organiserId)) return refuse('tournament.refusal.ownMatch');
    callOffMatchOf(store, tournament, pairing);
    settle(store, tournament, pairing, result, 'organiser');
  });
}

export function chooseBots(store: Store, id: number, bots: { fillTo: number } | { level: Level }): Answer {
  return change(store, id, (tournament) => {
    if (tournament.state !== 'open') return refuse('tournament.refusal.started');
    tournamentTable(store).save(tournament, bots);
    showOnCard(store, id, 'words');
  });
}

/** If some entrants may have gone, it first asks who is there, and stays open meanwhile. */
export function startNow(store: Store, id: number, organiserId?: string): Answer {
  return change(store, id, (tournament) => {
    if (tournament.state !== 'open') return refuse('tournament.refusal.started');
    if (!canStart(tournament)) return refuse('tournament.refusal.tooFew');
    const own = organiserId && entrantOf(tournament, organiserId);
    if (own) noteHere(store, tournament, own);
    if (askWhoIsThere(store, tournament)) return;
    if (!canStart(tournament, presentIn(tournament, Date.now())))
      return refuse('tournament.refusal.tooFewHere');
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

/** What is not given is as for a bot. */
function addEntrant(store: Store, { id, entrants }: Tournament, given: Partial<Entrant>): void {
  const entrant = { ...BOT, ...given, seed: (entrants.at(-1)?.seed ?? 0) + 1 };
  entrants.push(entrant);
  tournamentTable(store).saveEntrant(id, entrant);
}

function dropEntrant(store: Store, tournament: Tournament, entrant: Entrant): void {
  tournament.entrants = tournament.entrants.filter((each) => each !== entrant);
  tournamentTable(store).removeEntrant(tournament.id, entrant);
}

function noteHere(store: Store, tournament: Tournament, entrant: Entrant): undefined {
  tournamentTable(store).saveEntrant(tournament.id, entrant, { hereAt: Date.now() });
  showOnCard(store, tournament.id, 'words');
  startIfAllAreThere(store, tournament);
}

function setStatus(store: Store, { id }: Tournament, entrant: Entrant, status: Entrant['status']): undefined {
  tournamentTable(store).saveEntrant(id, entrant, { status });
  showOnCard(store, id, 'picture');
}

/** Matches that have just ended count first, so that nothing overrules a result that was played. */
function change(store: Store, id: number, apply: (tournament: Tournament) => Refusal | undefined): Answer {
  return store.transaction(() => {
    const tournament = tournamentTable(store).get(id);
    if (tournament.endedAt) return refuse('tournament.refusal.over');
    takeResults(store, tournament);
    return apply(tournament) ?? tournament;
  });
}

/** Whether a person plays in a pairing, or their bot does. */
function hasStakeIn(store: Store, tournament: Tournament, pairing: Pairing, userId?: string): boolean {
  const isTheirs = ({ controller }: Entrant) =>
    !!userId && !!controller && store.features.some(({ ownerOf }) => ownerOf?.(store, controller) === userId);
  return playsIn(tournament, pairing, userId) || entrantsOf(tournament, pairing).some(isTheirs);
}
