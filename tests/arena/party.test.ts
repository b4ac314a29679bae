import { expect, test } from 'vitest';
import { arena, results } from './run.ts';

test('a full party is lively, and Normal outscores Easy', async () => {
  const { hitRate, hitters, bots, winsBySeat } = await results('--game party --matches 2 12xnormal 12xeasy');
  expect(winsBySeat).toHaveLength(24);
  expect(hitRate).toBeGreaterThan(0.06);
  expect(hitters).toBeGreaterThan(0.75);
  expect(bots[0].points).toBeGreaterThan(bots[1].points);
});

test('neither sitting on the hill nor farming idle players outscores Normal', async () => {
  const { bots } = await results(
    '--game party --matches 6 normal script:hill script:armed-hill script:farmer 2xscript:idle 2xeasy',
  );
  for (const other of bots.slice(1)) expect(other.points).toBeLessThan(bots[0].points);
});

test('whoever comes at turn 5 can win, and one who never comes has nothing', async () => {
  expect((await results('--game party --matches 3 --late 5 normal 5xeasy')).bots[0].wins).toBeGreaterThan(0);
  expect((await results('--game party --matches 1 --late 21 normal 5xeasy')).bots[0].points).toBe(0);
});

test('a party is for 2 to 24', async () => {
  await expect(arena('--game party 25xeasy')).rejects.toThrow('party is for 2 to 24 bots, not 25');
});
