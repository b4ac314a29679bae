import { setTimeout as sleep } from 'node:timers/promises';
import { asRequest } from '../../src/discord/cards/card.ts';
import { messages } from '../../src/features/tournament/messages.ts';
import { FORMATS } from '../../src/features/tournament/rules/formats.ts';
import { unsettledOf } from '../../src/features/tournament/rules/pairings.ts';
import type { FormatId } from '../../src/features/tournament/rules/tournament.ts';
import { enter, startNow } from '../../src/features/tournament/running/changes.ts';
import { openTournament } from '../../src/features/tournament/running/create.ts';
import { direct } from '../../src/features/tournament/running/director.ts';
import { settle } from '../../src/features/tournament/running/matches.ts';
import { tournamentTable } from '../../src/features/tournament/store/tournaments.ts';
import { FEATURES } from '../../src/features.ts';
import { randomStream } from '../../src/games/kit/random.ts';
import { at } from '../../src/lib/at.ts';
import { SECOND } from '../../src/lib/durations.ts';
import { median } from '../../src/lib/percentile.ts';
import { showChange } from '../../src/match/boards.ts';
import { openStore, type Store } from '../../src/match/store.ts';
import type { Interceptor } from '../../src/playground/api/rest.ts';
import type { Channel } from '../../src/playground/world/model.ts';
import { isRefusal } from '../../src/text/refusal.ts';
import { startDuel } from '../support/duel.ts';
import { mapValues, printTable } from '../support/figures.ts';
import { holdUpsDuring } from '../support/hold-ups.ts';
import { withRig } from '../support/rig.ts';

const SWISS_ENTRANTS = 256;
const SWISS_TOURNAMENTS = 5;
const FIRST_ROUND_ENTRANTS = 64;
const BETWEEN_CHANGES = 3 * SECOND;

/** How long the largest Swiss holds up a tap, and what a large first round does to its channel. */
export async function tournament(scale: number): Promise<void> {
  await pairSwiss(Math.ceil(SWISS_TOURNAMENTS * scale));
  await openFirstRound(Math.min(SWISS_ENTRANTS, 2 * Math.ceil((FIRST_ROUND_ENTRANTS * scale) / 2)));
}

function fill(
  store: Store,
  { id: channelId, server }: Channel,
  format: FormatId,
  userIds: readonly string[],
): number {
  const place = { serverId: server.id, channelId, wantsThread: true };
  const terms = { serverId: server.id, place, format, fillTo: 0, weekly: null, title: null, rounds: null };
  return store.transaction(() => {
    const opened = openTournament(store, { ...terms, game: 'bomber', pace: 'live', level: 'normal' }, null);
    if (isRefusal(opened)) throw new Error(`A tournament was refused: ${opened.refusal.key}`);
    for (const id of userIds) enter(store, opened.id, { id, name: `Player ${id.slice(-6)}` });
    return opened.id;
  });
}

/** Nothing is warmed up, so the longest stretches include compiling the code. */
function pairSwiss(tournaments: number): Promise<void> {
  return withRig(async ({ discord, databasePath }) => {
    const store = openStore(databasePath, FEATURES);
    const stretches: Record<string, { wall: number[]; processor: number[] }> = {};
    async function measure(step: string, work: () => unknown): Promise<void> {
      const { wall, processor } = await holdUpsDuring(async () => work());
      stretches[step] ??= { wall: [], processor: [] };
      stretches[step].wall.push(Math.max(...wall));
      stretches[step].processor.push(Math.max(...processor));
    }

    const random = randomStream('bench', 'swiss');
    const userIds = Array.from({ length: SWISS_ENTRANTS }, (_, index) => String(index + 1));
    for (let run = 0; run < tournaments; run++) {
      const id = fill(store, discord.general, 'swiss', userIds);
      const card = () =>
        messages
          .tournament({ store, features: FEATURES }, at(store.messages.of('tournament', id), 0))
          ?.card({ picture: 'new' }) ?? { lines: [] };
      await measure('seed and pair round 1', () => startNow(store, id));
      for (let now = tournamentTable(store).get(id); !now.endedAt; now = tournamentTable(store).get(id)) {
        await measure('draw the card', () => asRequest(card()));
        store.transaction(() => {
          for (const pairing of unsettledOf(now))
            settle(store, now, pairing, random.pick(['first', 'second', 'draw'] as const), 'play');
        });
        const isLast = now.round === FORMATS.swiss.countRounds(SWISS_ENTRANTS);
        await measure(isLast ? 'finish and draw' : 'pair a later round', () => {
          direct(store, id);
          // Only a card that has just been paired waits to be drawn.
          return isLast && asRequest(card());
        });
      }
    }
    store.close();
    printTable(
      mapValues(stretches, ({ wall, processor }) => ({
        times: wall.length,
        'processor ms: median': median(processor),
        longest: Math.max(...processor),
        'longest, wall': Math.max(...wall),
      })),
    );
  });
}

/** The real bot under Discord's rate limits, while another board in the same channel keeps changing. */
function openFirstRound(entrants: number): Promise<void> {
  let rateLimited = 0;
  const intercept: Interceptor = async (_, apply) => {
    const reply = apply();
    if (reply.status === 429) rateLimited++;
    return reply;
  };
  return withRig(
    async ({ discord: { world, general }, databasePath, start }) => {
      const userIds = Array.from({ length: entrants }, (_, index) => world.addUser(`Player ${index}`).id);
      const store = openStore(databasePath, FEATURES);
      await start('shortfuse');
      const id = fill(store, general, 'knockout', userIds);
      const other = startDuel(store, general, 0, 'bot');
      const isShown = (matchId: number | null) =>
        !!matchId &&
        store.messages.of('match', matchId).every((board) => board.shownRevision === board.revision);

      /** The change is made from outside, so this includes up to half a second until upkeep finds it. */
      async function timeOtherBoard(): Promise<number> {
        await sleep(BETWEEN_CHANGES);
        const changedAt = performance.now();
        showChange(store, other.id, 'picture');
        while (!isShown(other.id)) await sleep(10);
        return performance.now() - changedAt;
      }

      const before = [await timeOtherBoard(), await timeOtherBoard()];
      const during: number[] = [];
      const startedAt = performance.now();
      startNow(store, id);
      do during.push(await timeOtherBoard());
      while (!unsettledOf(tournamentTable(store).get(id)).every(({ matchId }) => isShown(matchId)));
      printTable({
        [`${entrants} players`]: {
          'all open, s': (performance.now() - startedAt) / SECOND,
          threads: [...world.channels.values()].filter(({ thread }) => thread).length,
          '429s': rateLimited,
          'other board ms: longest before': Math.max(...before),
          'median during': median(during),
          'longest during': Math.max(...during),
        },
      });
      store.close();
    },
    { rateLimits: true, intercept },
  );
}
