import { setTimeout as sleep } from 'node:timers/promises';
import { FEATURES } from '../../src/features.ts';
import { at } from '../../src/lib/at.ts';
import { SECOND } from '../../src/lib/durations.ts';
import type { Match } from '../../src/match/rules/match.ts';
import { openStore, type Store } from '../../src/match/store.ts';
import type { Interceptor } from '../../src/playground/api/rest.ts';
import type { StandIn } from '../../src/playground/stand-in.ts';
import { playTurn, startDuel } from '../support/duel.ts';
import { printTable } from '../support/figures.ts';
import { withRig } from '../support/rig.ts';

const MATCHES = 500;
const LONGEST_WAIT = 120 * SECOND;
const TOO_MANY_REQUESTS = 429;

interface CountedRequest {
  readonly path: string;
  readonly time: number;
  readonly status: number;
}

/** Hundreds of live clocks run out in the same millisecond, with Discord's rate limits on. */
export async function deadlines(scale: number): Promise<void> {
  const matches = Math.round(MATCHES * scale);
  printTable({
    'a channel each': await measure(matches, 1),
    'ten to a channel': await measure(matches, 10),
  });
}

function measure(matches: number, perChannel: number) {
  const requests: CountedRequest[] = [];
  const intercept: Interceptor = ({ path }, apply) => {
    const reply = apply();
    if (!/^\/(interactions|webhooks)\//.test(path))
      requests.push({ path, time: Date.now(), status: reply.status });
    return reply;
  };

  return withRig(
    async ({ discord, databasePath, start }) => {
      const store = openStore(databasePath, FEATURES);
      const ids = store.transaction(() => startDuels(store, discord, matches, perChannel));
      await start('shortfuse');
      await everyClockRuns(store, ids, 2);

      const fallAt = Date.now() + SECOND;
      store.transaction(() =>
        ids.map((id) => store.sql.update('matches', { deadline: fallAt, version: 0 }, { id })),
      );
      await everyClockRuns(store, ids, 3);

      const sent = requests.filter(({ time }) => time >= fallAt);
      const boards = ids.map((id) => {
        const edits = sent.filter(({ path }) =>
          path.endsWith(`/${at(store.messages.of('match', id), 0).messageId}`),
        );
        const shownAt = at(edits, edits.length - 1).time;
        return { shownAt, timeToMove: (store.matches.get(id).deadline ?? 0) - shownAt };
      });
      store.close();
      return {
        matches: ids.length,
        requests: sent.length,
        'most in a second': mostInASecond(sent),
        '429s': sent.filter(({ status }) => status === TOO_MANY_REQUESTS).length,
        'last board after s': (Math.max(...boards.map(({ shownAt }) => shownAt)) - fallAt) / SECOND,
        'least s to move': Math.min(...boards.map(({ timeToMove }) => timeToMove)) / SECOND,
      };
    },
    { rateLimits: true, intercept },
  );
}

/** Plays turn 1 of each, since a match that someone never moved in is only called off. */
function startDuels(
  store: Store,
  { world, general }: StandIn,
  matches: number,
  perChannel: number,
): number[] {
  const rooms = Array.from({ length: Math.ceil(matches / perChannel) }, (_, index) =>
    world.addChannel(general.server, `room-${index}`),
  );
  return Array.from({ length: matches }, (_, index) => {
    const match = startDuel(store, at(rooms, Math.floor(index / perChannel)), index, 'person');
    playTurn(store, match.id);
    return match.id;
  });
}

async function everyClockRuns(store: Store, ids: readonly number[], turn: number): Promise<void> {
  const giveUpAt = Date.now() + LONGEST_WAIT;
  const isRunning = (match: Match) => match.turn >= turn && match.deadline !== null;
  for (const id of ids) {
    while (!isRunning(store.matches.get(id))) {
      if (Date.now() > giveUpAt) throw new Error(`The clock of match ${id} did not start in turn ${turn}`);
      await sleep(SECOND / 10);
    }
  }
}

function mostInASecond(requests: readonly CountedRequest[]): number {
  const within = (start: number) =>
    requests.filter(({ time }) => time >= start && time < start + SECOND).length;
  return Math.max(...requests.map(({ time }) => within(time)));
}
