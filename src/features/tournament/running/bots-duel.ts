import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { controllersFor } from '../../../discord/controllers.ts';
import { perBot, type Services } from '../../../discord/services.ts';
import { randomStream } from '../../../games/kit/random.ts';
import { findGame } from '../../../games/list.ts';
import type { Store } from '../../../match/store.ts';
import { entrantsOf, isBetweenBots, isUnopposed, seatedOf, unsettledOf } from '../rules/pairings.ts';
import type { Pairing, Tournament } from '../rules/tournament.ts';
import { tournamentTable } from '../store/tournaments.ts';
import { takeWinner } from './matches.ts';

/** Few enough that other tournaments are not kept waiting. */
const DUELS_PER_STEP = 4;

/** Plays some of a round's pairings between bots, with no board. One that a restart cuts short is played afresh. */
export async function playBotsDuels(store: Store, before: Tournament): Promise<void> {
  const owed = owedIn(before).filter((pairing) => !hasEnteredBot(before, pairing));
  for (const pairing of owed.slice(0, DUELS_PER_STEP))
    keepWinner(store, before, pairing, await winningSeatIn(before));
}

/** The tournaments in which such a duel is being played. */
const duelling = perBot(() => new Set<number>());

/** Those with a bot that someone entered can be slow, so no tournament's step waits for them. It never rejects. */
export async function playEnteredBotsDuel(services: Services, before: Tournament): Promise<void> {
  const { store, log, signal } = services;
  const pairing = owedIn(before).find((each) => hasEnteredBot(before, each));
  if (!pairing || duelling(services).has(before.id)) return;
  const report = (err: unknown) => {
    if (!signal.aborted) log.error({ err, tournamentId: before.id }, 'A duel between bots failed');
    return undefined;
  };
  duelling(services).add(before.id);
  const seat = await askForWinner(services, before, pairing).catch(report);
  if (!signal.aborted)
    await store.sharedUnsyncedTransaction(() => keepWinner(store, before, pairing, seat)).catch(report);
  duelling(services).delete(before.id);
}

/** A bot that no feature answers for loses. */
async function askForWinner(services: Services, tournament: Tournament, pairing: Pairing) {
  const seated = seatedOf(tournament, pairing);
  const features = seated.map(({ controller }) => controller && controllersFor(services, controller));
  const able = [0, 1].filter((seat) => !seated[seat]?.controller || features[seat]);
  if (able.length < 2) return able[0];
  const seats = seated.map(({ controller }) => controller ?? quickLevelOf(tournament));
  return features.find(Boolean)?.duel(tournament.game, seats);
}

function owedIn(tournament: Tournament): Pairing[] {
  if (tournament.state !== 'running') return [];
  return unsettledOf(tournament).filter(
    (each) => isBetweenBots(tournament, each) && !isUnopposed(tournament, each),
  );
}

const hasEnteredBot = (tournament: Tournament, pairing: Pairing) =>
  entrantsOf(tournament, pairing).some(({ controller }) => controller);

function keepWinner(
  store: Store,
  { id }: Tournament,
  { round, slot }: Pairing,
  seat: number | undefined,
): void {
  store.transaction(() => {
    const tournament = tournamentTable(store).get(id);
    const pairing = owedIn(tournament).find((each) => each.round === round && each.slot === slot);
    if (pairing) takeWinner(store, tournament, pairing, seat, 'play');
  });
}

/** As in any match that only bots are left in, levels think no harder than Normal. */
const quickLevelOf = ({ level }: Tournament) => (level === 'easy' ? level : 'normal');

/** Taps are answered between turns. */
async function winningSeatIn(tournament: Tournament): Promise<number | undefined> {
  const seed = randomBytes(16).toString('hex');
  const game = findGame(tournament.game);
  const quickLevel = quickLevelOf(tournament);
  let position = game.setUp(seed, [0, 1]);
  for (;;) {
    const { outcome, playing, turn } = game.status(position);
    if (outcome) return outcome.ranks[0] === outcome.ranks[1] ? undefined : outcome.ranks.indexOf(1);
    const view = game.view(position);
    const orders = playing.map((isPlaying, seat) =>
      isPlaying ? game.chooseOrder(quickLevel, view, seat, randomStream(seed, 'bot', seat, turn)) : undefined,
    );
    position = game.step(position, orders, seed).position;
    await setImmediate();
  }
}
