import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { randomStream } from '../../../games/kit/random.ts';
import { findGame } from '../../../games/list.ts';
import type { Store } from '../../../match/store.ts';
import { isBetweenBots, unsettledOf } from '../rules/pairings.ts';
import type { Tournament } from '../rules/tournament.ts';
import { tournamentTable } from '../store.ts';
import { takeWinner } from './matches.ts';

/** Few enough that other tournaments are not kept waiting. */
const DUELS_PER_STEP = 4;

/** Plays some of a round's pairings between bots, with no board. One that a restart cuts short is played afresh. */
export async function playBotsDuels(store: Store, before: Tournament): Promise<void> {
  if (before.state !== 'running') return;
  const owed = unsettledOf(before).filter((pairing) => isBetweenBots(before, pairing));
  for (const { round, slot } of owed.slice(0, DUELS_PER_STEP)) {
    const seat = await winningSeatIn(before);
    store.transaction(() => {
      const tournament = tournamentTable(store).get(before.id);
      const pairing = unsettledOf(tournament).find((each) => each.round === round && each.slot === slot);
      if (pairing && !tournament.endedAt) takeWinner(store, tournament, pairing, seat, 'play');
    });
  }
}

/** As in any match that only bots are left in, they think no harder than Normal. Taps are answered between turns. */
async function winningSeatIn({ game: gameId, level }: Tournament): Promise<number | undefined> {
  const seed = randomBytes(16).toString('hex');
  const game = findGame(gameId);
  const quickLevel = level === 'easy' ? level : 'normal';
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
