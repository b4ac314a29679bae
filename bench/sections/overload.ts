import { setTimeout as sleep } from 'node:timers/promises';
import { FEATURES } from '../../src/features.ts';
import { at } from '../../src/lib/at.ts';
import { SECOND } from '../../src/lib/durations.ts';
import { openStore, type Store } from '../../src/match/store.ts';
import { printTable, sum } from '../support/figures.ts';
import { addPlayer, type Outcome, type Player } from '../support/player.ts';
import { withRig } from '../support/rig.ts';
import { tapFlatOut } from './turns.ts';

/** Enough that nobody taps twice before their first tap is settled. With the rest, within a server's limit. */
const PLAYERS = 1900;
const PLAYERS_FLAT_OUT = 50;
const TIMES_CAPACITY = 3;
const LENGTH = 8 * SECOND;
const PROMPT_ANSWER = 250;

interface Tap {
  readonly outcome: Outcome;
  readonly sentAt: number;
  readonly answeredAt: number;
}

/** Three times as many taps as the bot can play, and then a tenth as many. */
export function overload(scale: number): Promise<void> {
  return withRig(async ({ discord, databasePath, start }) => {
    const players = Array.from({ length: PLAYERS }, () => addPlayer(discord, { level: 'normal' }));
    await start('shortfuse');
    for (let first = 0; first < PLAYERS; first += PLAYERS_FLAT_OUT)
      await Promise.all(players.slice(first, first + PLAYERS_FLAT_OUT).map((player) => player.act()));
    const length = LENGTH * scale;
    const until = performance.now() + length;
    const capacity =
      ((await tapFlatOut(players.slice(0, PLAYERS_FLAT_OUT), () => performance.now() < until)) * SECOND) /
      length;

    const store = openStore(databasePath, FEATURES);
    const ordersBefore = countOrders(store, discord.general.server.id);
    const tapper = new Tapper(players);
    const heavy = await tapper.tapAt(capacity * TIMES_CAPACITY, length);
    const calmFrom = performance.now();
    const light = await tapper.tapAt(capacity / 10, length / 2);
    const [during, after] = await Promise.all([Promise.all(heavy), Promise.all(light)]);
    const played = countOrders(store, discord.general.server.id) - ordersBefore;
    store.close();

    const count = (taps: readonly Tap[], ...wanted: Outcome[]) =>
      taps.filter(({ outcome }) => wanted.includes(outcome)).length;
    const served = during.filter(({ answeredAt }) => answeredAt < calmFrom);
    const lastSlow = after.findLast(
      ({ outcome, sentAt, answeredAt }) => outcome === 'refused' || answeredAt - sentAt > PROMPT_ANSWER,
    );
    printTable({
      overload: {
        'capacity/s': capacity,
        'offered/s': (during.length * SECOND) / length,
        'served, of capacity': (count(served, 'turn', 'other', 'started') * SECOND) / length / capacity,
        'told busy': count(during, 'refused'),
        unanswered: count(during, 'unanswered'),
        'played, unacknowledged': played - count([...during, ...after], 'turn', 'other'),
        'back after s': lastSlow ? (lastSlow.sentAt - calmFrom) / SECOND : 0,
      },
    });
  });
}

/** Taps keep to their timetable whether or not earlier ones were answered, as people's do. */
class Tapper {
  private readonly waiting = new Set<Player>();
  private next = 0;

  constructor(private readonly players: readonly Player[]) {}

  async tapAt(perSecond: number, length: number): Promise<Promise<Tap>[]> {
    const taps: Promise<Tap>[] = [];
    for (const start = performance.now(); performance.now() < start + length; await sleep(2)) {
      const due = ((performance.now() - start) * perSecond) / SECOND;
      while (taps.length < due && this.waiting.size < this.players.length) {
        const player = at(this.players, this.next++ % this.players.length);
        if (!this.waiting.has(player)) taps.push(this.tap(player));
      }
    }
    return taps;
  }

  private async tap(player: Player): Promise<Tap> {
    const sentAt = performance.now();
    this.waiting.add(player);
    const outcome = await player.act();
    this.waiting.delete(player);
    return { outcome, sentAt, answeredAt: performance.now() };
  }
}

/** How many orders the people of a server have given, in every match so far. */
function countOrders(store: Store, serverId: string): number {
  const ids = Array.from({ length: Math.max(...store.matches.openIdsIn(serverId)) }, (_, index) => index + 1);
  return sum(
    ids.map((id) => {
      const match = store.matches.get(id);
      return match.turn - 1 + (match.orders[0] ? 1 : 0);
    }),
  );
}
