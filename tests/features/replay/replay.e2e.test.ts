import { expect, test } from 'vitest';
import { watchDuel, watchSolo } from '../../e2e/faults/watched.ts';
import { openBot } from '../../e2e/support/bot.ts';

/** Ann stands on her own bomb, Bob misses a turn, and she resigns. */
async function playDuel(bot) {
  const duel = await watchDuel(bot);
  const { ann } = bot;
  await ann.type('/move bomb');
  await duel.runOut();
  await duel.settled();
  await duel.playTurn();
  await duel.playTurn();
  await ann.resign();
  return duel.settled();
}

test('a replay keeps its shape from tap to tap, jumps to a hit, and is shared once', async () => {
  const bot = await openBot();
  const { ann, cat } = bot;
  const replay = await ann.tap(await playDuel(bot), 'Replay');
  const shapeOf = ({ rows, selects, pictures: [{ width, height }] }) => [
    rows.map((row) => row.map(({ label, emoji }) => label ?? emoji)),
    selects.length,
    width / height,
  ];
  for (const turn of [1, 2, 3, 4]) {
    const step = await ann.tap(replay, '▶️');
    expect(step).toMatchObject({ id: replay.id, text: expect.stringContaining(`Turn ${turn} of 4`) });
    expect(step.pictures[0].alt).toContain(`after turn ${turn}.`);
    expect(step.text.includes('clock')).toBe(turn === 2);
    expect(shapeOf(step)).toEqual(shapeOf(replay));
  }
  await ann.tap(replay, '⏮️');
  expect((await ann.select(replay, ['Turn 4: A was hit by their own blast'])).text).toContain('Turn 4 of 4');

  await ann.tap(replay, 'Share');
  const shared = await cat.sees(({ pictures }) => pictures[0]?.type === 'image/gif', 45_000);
  expect((await ann.tap(replay, 'Share')).text).toContain('already been shared');
  const copy = await cat.tap(shared, 'Step through it');
  expect([copy.isPrivate, shared.now.pictures[0].type]).toEqual([true, 'image/gif']);

  await ann.tap(replay, 'Review');
  const review = await ann.sees('The chart shows', 45_000);
  expect(review.text).toMatch(/Bob\*\* wins by resignation.+clock moved for B on turn 2/s);
  const [, number] = /\((\d)\)\*\* Turn 4/.exec(review.text);
  const page = await ann.tap(review, number);
  expect(page.text).toMatch(/Ann made a mistake on turn [34].+Better/s);
  expect(page.pictures).toMatchObject([{ name: `review-${number}.png` }]);
  expect((await ann.tap(page, 'Step through it')).text).toMatch(/Turn [34] of 4/);
});

test('under someone else’s result /review means that match, and in a direct message one’s own last', async () => {
  const bot = await openBot();
  const { ann, bob } = bot;
  for (const person of [ann, bob]) {
    const solo = await watchSolo(bot, person);
    await solo.playTurn();
    await person.resign();
    await solo.settled();
  }
  expect((await ann.command('review')).text).toContain('#2**');
  expect((await ann.direct.command('review')).text).toContain('#1**');
  expect((await ann.direct.command('review', { match: '2' })).text).toContain('no such match');
});
