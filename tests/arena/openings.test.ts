import { describe, expect, test } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { results } from './run.ts';

describe.each(['bomber', 'bubbles'])('%s', (id) => {
  const duels = (matches: number, bots: string) =>
    results(`--game ${id} --seed figures --matches ${matches} ${bots}`);

  test('has quick, varied, fair and lively duels between Normals', async () => {
    const { medianContact, commonestMeeting, winsBySeat, hits, hitters } = await duels(300, 'normal normal');
    expect(medianContact).toBeLessThanOrEqual(3);
    expect(commonestMeeting).toBeLessThanOrEqual(0.2);
    expect(Math.abs(winsBySeat[0] / (winsBySeat[0] + winsBySeat[1]) - 0.5)).toBeLessThanOrEqual(0.05);
    expect(hits).toBeGreaterThanOrEqual(600);
    expect(hitters).toBeGreaterThan(0.5);
    expect(hitters).toBeLessThan(1);
  });

  test('shows the same opening over and over from the corners of version 2', async () => {
    expect((await duels(20, '--rules 2 normal normal')).commonestMeeting).toBeGreaterThan(0.2);
  });

  test('has Normal beat Easy, and someone who sits on the crown', async () => {
    expect((await duels(30, 'normal easy')).bots[0].wins).toBeGreaterThanOrEqual(0.75 * 30);
    expect((await duels(30, 'normal script:crown')).bots[0].wins).toBeGreaterThan(15);
  });

  test('never sends the crown to the rim, even where that is fairest', () => {
    const rows = ['A . . . . . B', '. # # # # # .', '. # . * . # .', '. # # # # # .', '. . . . . . .'];
    const landing = (version: number) => {
      const game = findGame(id, version);
      const before = game.parse([`${id} rules=${version} turn=7`, ...rows].join('\n'));
      return game.step(before, [], 'seed').events.find(({ kind }) => kind === 'crownNext').toName;
    };
    expect(landing(2)).toMatch(/[15]$/);
    expect(landing(3)).toMatch(/^[CE]3$/);
  });
});
