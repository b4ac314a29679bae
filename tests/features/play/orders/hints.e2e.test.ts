import { Piscina } from 'piscina';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answer } from '../../../../src/match/rules/bots.ts';
import { openBot } from '../../../e2e/support/bot.ts';
import { until } from '../../../e2e/support/until.ts';

/** Ann, at the warning before her first hint. The workers answer only when the test says so. */
async function beforeHint() {
  const bot = await openBot();
  const asked = [];
  const run = vi.spyOn(Piscina.prototype, 'run').mockImplementation(
    (question) =>
      new Promise((resolve, reject) => {
        asked.push({ answer: () => resolve(answer({ ...question, level: 'easy' })), reject });
      }),
  );
  onTestFinished(() => run.mockRestore());
  await bot.ann.command('play', { level: 'easy' });
  const warning = await bot.ann.command('hint');
  const hint = bot.ann.tap(warning, 'Show the hint');
  await until(() => asked.length > 0);
  return { ...bot, asked, run, warning, hint, isHinted: () => bot.store.matches.get(1).hinted };
}

test('a person has one hint thought about at a time, and asking again does not lose it', async () => {
  const { ann, asked, warning, hint, isHinted } = await beforeHint();
  expect((await ann.tap(warning, 'Show the hint')).text).toContain('still being made');
  await until(() => warning.deleted);
  expect(asked).toHaveLength(1);
  asked[0].answer();
  await hint;
  await ann.sees('💡');
  expect(isHinted()).toBe(true);
});

test('a hint whose thinking fails is answered, costs nothing, and can be asked for again', async () => {
  const { ann, asked, run, hint, errors, isHinted } = await beforeHint();
  run.mockRejectedValueOnce(new Error('The second worker died too'));
  asked[0].reject(new Error('The worker died'));
  expect((await hint).text).toMatch(/went wrong/);
  expect([errors.splice(0).length, isHinted()]).toEqual([1, false]);
  const again = ann.tap(await ann.command('hint'), 'Show the hint');
  await until(() => asked[1]);
  asked[1].answer();
  expect((await again).text).toContain('💡');
});

test('a hint that comes after its turn costs nothing', async () => {
  const { ann, store, asked, hint, isHinted } = await beforeHint();
  await ann.type('/move stay');
  await until(() => store.matches.get(1).turn === 2);
  asked[0].answer();
  expect([(await hint).text, isHinted()]).toEqual([expect.stringContaining('cost you nothing'), false]);
});
