import { expect, test } from 'vitest';
import { openBot } from '../../e2e/support/bot.ts';

test('a lesson in words has its own last turn, and its flag', async () => {
  const { ann } = await openBot();
  expect((await ann.command('learn')).text).toContain('turn 1 of 6');
  const { text } = await ann.type('/board text:true');
  expect(text).toContain('Turn 1 of 6');
  expect(text).toContain('The flag is on E3.');
});
