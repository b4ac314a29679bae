import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { tournamentTable } from '../../../../src/features/tournament/store/tournaments.ts';
import { MINUTE, SECOND } from '../../../../src/lib/durations.ts';
import { recordOf, replay } from '../../../../src/match/record.ts';
import { Refusal } from '../../../../src/playground/world/refusal.ts';
import { until } from '../../support/until.ts';
import { openHost } from '../hosting.ts';
import { Crowd } from './crowd.ts';

/** `npm run test:kill` sets it to 1,000. */
const KILLS = Number(process.env.KILLS ?? 3);
const KILLS_BETWEEN_CHECKS = 25;

/** The next processes load their modules while one plays. */
const LOADED_AHEAD = { nodeOptions: [`--import=${new URL('load-ahead.js', import.meta.url)}`] };

/** Each finds rows that must not exist. */
const BROKEN = {
  'someone in two matches at once': `
    SELECT a.matchId, b.matchId FROM players a JOIN players b ON a.userId = b.userId AND a.matchId < b.matchId
    JOIN matches first ON first.id = a.matchId JOIN matches second ON second.id = b.matchId
    WHERE first.endedAt IS NULL OR first.endedAt > second.createdAt`,
  'someone paired twice for one /find': `
    SELECT userId FROM players JOIN matches ON id = matchId WHERE origin = 'queue' GROUP BY userId HAVING count(*) > 1`,
  'a tournament match that no pairing accounts for': `
    SELECT 1 WHERE (SELECT count(*) FROM matches WHERE origin = 'tournament')
      <> (SELECT count(matchId) + total(replays) FROM pairings)`,
  'someone paired twice in a round': `
    SELECT tournamentId, round FROM (SELECT tournamentId, round, first AS seed FROM pairings
      UNION ALL SELECT tournamentId, round, second FROM pairings WHERE second IS NOT NULL)
    GROUP BY tournamentId, round, seed HAVING count(*) > 1`,
  'a result that counts twice, or not at all': `
    SELECT id FROM matches JOIN players ON matchId = id WHERE state = 'finished' AND userId IS NOT NULL
      AND rated <> (SELECT count(*) FROM results
        WHERE (userId, ladderId, game, matchId) = (players.userId, matches.ladderId, matches.game, matches.id))`,
  'a match called off': `SELECT id, callOffReason FROM matches WHERE state = 'calledOff'`,
  'a turn lost to the clock': `SELECT matchId, turn FROM orders WHERE source = 'clock'`,
  'a tournament cancelled': `SELECT id, cancelReason FROM tournaments WHERE state = 'cancelled'`,
  damage: `SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'`,
};

const TOTALS = `SELECT count(*) FILTER (WHERE state = 'finished') AS results, count(*) FILTER (WHERE origin = 'queue') AS queue,
  (SELECT total(round) FROM tournaments) AS rounds, (SELECT count(endedAt) FROM tournaments) AS tournaments
  FROM matches`;

const showsResult = ({ buttons }) => buttons.some(({ customId }) => customId.startsWith('replay'));

/** An unanswered tap, or one on a message that has just gone, is part of the game here. */
function shrug(error) {
  if (!(error instanceof Refusal) && !/interaction failed|was deleted/.test(error.message)) throw error;
}

test(`${KILLS} kills at random moments, with the queue and tournaments running, lose nothing and do nothing twice`, {
  timeout: (KILLS + 2) * MINUTE,
}, async () => {
  const host = await openHost();
  const { store, traffic } = host;
  const database = new Database(host.databasePath, { readonly: true });
  onTestFinished(() => void database.close());
  const crowd = new Crowd(host);
  const totals = () => database.prepare(TOTALS).get();
  const startedAt = performance.now();

  /** Has everyone play until `isEnough`. Call it once for each process, or a person could have two taps in flight. */
  async function play(isEnough) {
    let isOn = true;
    const playing = crowd.actors.map(async (act) => {
      while (isOn) await act().catch(shrug);
    });
    await Promise.race([until(isEnough, undefined, 2 * MINUTE), ...playing]).finally(() => (isOn = false));
  }

  function check(kills) {
    for (const [what, query] of Object.entries(BROKEN))
      expect(database.prepare(query).all(), what).toEqual([]);
    for (const { id, turn, seat, order } of crowd.orders) {
      const match = store.matches.get(id);
      const logged = store.orders.since(id, turn).find((each) => each.turn === turn && each.seat === seat);
      if (match.players[seat].resignedTurn !== turn)
        expect(logged?.order, `match ${id}, turn ${turn}, seat ${seat}`).toBe(order);
    }
    for (const id of crowd.resigned) expect(store.matches.get(id).state).toBe('finished');
    const { results, queue, rounds, tournaments } = totals();
    const seconds = ((performance.now() - startedAt) / SECOND / kills).toFixed(1);
    console.log(
      `${kills} kills, ${seconds} s each: ${crowd.orders.length} acknowledged orders kept, ${results} results, ` +
        `${queue} matches from the queue, ${rounds} rounds, ${tournaments} tournaments finished`,
    );
  }

  const loading = [];
  let launched = 0;
  function start() {
    for (; loading.length <= availableParallelism() && launched <= KILLS; launched++)
      loading.push(host.launch({}, LOADED_AHEAD));
    const bot = loading.shift();
    bot.stdin.write('\n');
    return bot;
  }

  for (let kill = 1; kill <= KILLS; kill++) {
    const bot = start();
    // Some fall on the start itself, and on the catching up that follows it.
    if (kill % 10 === 0) {
      await until(() => traffic.requests().length > 0, undefined, MINUTE);
      await sleep(Math.random() * 200);
    } else {
      await host.running(bot);
      const enough = traffic.requests().length + 5 + Math.random() * 50;
      const isUnderWay = () => kill > 1 || (totals().rounds > 0 && totals().queue > 0);
      await play(() => traffic.requests().length > enough && isUnderWay());
    }
    await bot.kill();
    traffic.clearLog();
    expect(bot.output).toEqual({ stdout: expect.not.stringMatching(/"level":50/), stderr: '' });
    if (kill % KILLS_BETWEEN_CHECKS === 0) check(kill);
  }

  // The old buttons work: every match and tournament that was left open is played to its end.
  await host.running(start());
  crowd.isLeaving = true;
  const open = database.prepare(
    `SELECT 1 FROM matches WHERE endedAt IS NULL UNION ALL SELECT 1 FROM tournaments WHERE endedAt IS NULL
     UNION ALL SELECT 1 FROM liveMessages WHERE revision <> shownRevision AND NOT lost`,
  );
  await play(() => !open.get());

  for (const id of database.prepare('SELECT id FROM tournaments').pluck().all()) {
    crowd.watchPairings(id);
    expect(tournamentTable(store).championOf(id)).toBeDefined();
  }
  for (const id of database.prepare('SELECT id FROM matches').pluck().all()) {
    const match = store.matches.get(id);
    expect(match.rules.print(replay(recordOf(store, match)).at(-1).position)).toBe(
      match.rules.print(match.position),
    );
    for (const board of store.messages.of('match', id).filter(({ lost, userId }) => !lost && !userId))
      expect(showsResult(crowd.messageOf(board)), `the board of match ${id}`).toBe(true);
  }
  expect(crowd.orders.length).toBeGreaterThan(KILLS);
  check(KILLS);
});
