import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startReplayWorker } from '../../src/features/replay/worker/start.ts';
import { findGame } from '../../src/games/list.ts';
import { answer } from '../../src/match/rules/bots.ts';
import { BotRunner } from '../../src/match/upkeep/bot-runner.ts';
import { startBotWorkers } from '../../src/workers/bot-workers.ts';
import { FairQueue } from '../../src/workers/fair-queue.ts';
import { ann, openClub } from '../match/support.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const game = findGame('bomber');
const view = game.print(game.view(game.setUp('workers', [0, 1])));
const question = {
  game: 'bomber',
  rulesVersion: game.rulesVersion,
  level: 'expert',
  view,
  seat: 1,
  seed: 'workers',
  turn: 1,
  askerId: '1',
};

function start(filename?) {
  const log = { error: vi.fn() };
  const botWorkers = startBotWorkers(log, filename);
  onTestFinished(botWorkers.stop);
  return { ...botWorkers, log };
}

test('a worker gives the order that Expert gives', async () => {
  const { think, log } = start();
  expect(await think(question)).toBe(answer(question));
  expect(log.error).not.toHaveBeenCalled();
});

test('if its worker keeps dying, Hard gives the order, and the match says so and is unrated', async () => {
  const dying = join(temporaryFolder(), 'dying.mjs');
  writeFileSync(dying, 'export default () => process.exit(1);');
  const { store, open, match } = openClub();
  const onError = vi.fn();
  const id = open({ level: 'expert' });
  await new BotRunner(store, { think: start(dying).think, onError }).wake(id);
  expect(match(id)).toMatchObject({
    orders: [undefined, expect.any(String)],
    hadStandIn: true,
    rated: false,
  });
  expect(onError).toHaveBeenCalledOnce();
});

test('once its person has resigned, a match asks Expert nothing more', async () => {
  const { store, open, playTurn, resign, match } = openClub();
  const id = open({ level: 'expert', bots: 3 });
  playTurn(id);
  resign(id, ann);
  const levels = new Set();
  const think = async (asked) => levels.add(asked.level) && answer({ ...asked, level: 'easy' });
  const bots = new BotRunner(store, { think, onError: expect.unreachable });
  while (!match(id).endedAt) await bots.wake(id);
  expect([...levels]).toEqual([]);
});

test('people take turns at thinking, and matches come before hints', async () => {
  const queue = new FairQueue(1);
  const done = [];
  const ask = (owner, priority = 0) => queue.add(owner, priority, async () => done.push(owner));
  await Promise.all([
    ask('greedy'),
    ask('hint', 1),
    ask('greedy'),
    ask('greedy'),
    ask('greedy'),
    ask('other'),
  ]);
  expect(done).toEqual(['greedy', 'greedy', 'other', 'greedy', 'greedy', 'hint']);
});

test('a frozen replay process is killed, and the next job gets a new one', async () => {
  const program = join(temporaryFolder(), 'freezing.mjs');
  writeFileSync(
    program,
    `process.once('message', ({ job }) =>
      job.freezes ? process.kill(process.pid, 'SIGSTOP') : process.send('made', () => process.disconnect()));`,
  );
  const worker = startReplayWorker({ program, timeout: 3000 });
  const [frozen, next] = [worker.replay({ freezes: true }), worker.replay({})];
  await expect(frozen).rejects.toThrow('SIGKILL');
  expect(await next).toBe('made');
});
