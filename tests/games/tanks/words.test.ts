import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tanks, tanks2 } from '../../../src/games/tanks/index.ts';
import { LANGUAGES, speak } from '../../../src/text/catalogue.ts';
import { anySeat, anyTurn, onTiles, position, winsOf } from './fixtures.ts';

const say = speak('en', ['M', 'N']);
const sayAll = (phrases, speaker = say) => phrases.map((each) => speaker(each));
const told = (before, ...orders) => sayAll(tanks.describeEvents(tanks.step(before, orders, 'seed').events));

test('a turn is told with what matters most first', () => {
  const [hit, crown, back] = told(position('0,-1000', '0,1000'), 'stay', 'stay');
  expect([hit, crown]).toEqual(['💥 **M hit N at E5!** +2 for M.', 'M held the crown (+1).']);
  expect(back).toMatch(/^N is back at [A-I][1-7], shielded\.$/);
});

test.each([
  ['2000,-2000', '3500,-2000', 'down down', 'M just missed N.'],
  ['1400,3000', '1400,-2000', 'stay', 'M’s shot at N struck a rock.'],
  ['-4000,3000', '4000,3000', 'stay', 'M’s shot at N flies on.'],
])('a miss from %s at %s says why', (gunner, target, order, sentence) => {
  expect(told(position(gunner, target), 'stay', order)).toEqual([sentence]);
});

test('a shell passes through a shield, and that is told', () => {
  const before = position('-4000,0', '0,3000 score 0 shield 1', { shells: ['0 at -2000,3000 by 400,0'] });
  expect(told(before, 'stay', 'stay')).toEqual(['N’s shield saved them from M’s shell.']);
  expect(sayAll(tanks.describeBoard(before))).toContain('M holds fire, since N is shielded.');
});

test('the alt text gives places, gun, shields and shells', () => {
  const view = position('0,0 score 3 shield 1', '4000,0 score 1', { shells: ['1 at -3000,2000 by 400,0'] });
  expect(sayAll(tanks.describeBoard(view)).slice(2)).toEqual([
    'M is at E4, on the crown, with 3 points, shielded this turn.',
    'N is at I4 with 1 point.',
    'M fires this turn at N, 4 tiles away in the open.',
    'Shells this turn: N’s from B6 to F6.',
  ]);
});

test('hits by an earlier shell are told once, and not as the merit of each order', () => {
  const view = position('-4000,3000', '3000,-2000', {
    header: 'turn 5 gunner 1',
    shells: ['0 at 0,-2000 by 400,0'],
  });
  const text = sayAll(tanks.describeBoard(view, 0)).join('\n');
  expect(text).toMatch(/your earlier shell catches \d+% of N’s orders/);
  expect(text).not.toContain('hits');
  expect(say(tanks.explainOrder(view, 0, 'stay'))).not.toContain('shot');
});

test.each([
  ['en', 'down down', 'drive 2 tiles down to A3'],
  ['fr', 'down down', 'rouler de 2 cases vers le bas jusqu’en A3'],
  ['fr', 'right', 'rouler vers la droite jusqu’en B1'],
  ['zh-CN', 'down down', '向下行驶两格到 A3'],
  ['zh-CN', 'down right', '向右下行驶到 B2'],
])('in %s the receipt for %s is “%s”', (language, order, receipt) => {
  expect(speak(language)(tanks.describeOrder(position('-4000,-3000', '4000,3000'), 0, order))).toBe(receipt);
});

test('version 2 opens with the hit and its place, and tells a sure hit from a risk', () => {
  const { events } = tanks2.step(onTiles('G2', 'I2'), ['stay', 'stay'], 'seed');
  expect(say(tanks2.describeEvents(events)[0])).toBe('💥 **M hit N at I2!** +2 for M.');

  const view = onTiles('E2', 'H2', { shells: ['0 at -300,-3000 by 400,0'] });
  const lines = sayAll(tanks2.describeBoard(view, 1));
  expect(lines[1]).toContain('The crown is E3, D4, E4, F4, and E5. Rocks stand at C3 and G5.');
  expect(lines).toContain('`up`: H1, WILL be hit');
  expect(lines).toContain('`down right`: I3, safe');
  expect(lines).toContainEqual(expect.stringMatching(/^`stay`: H2, might be hit \(\d+%\)$/));
  expect([0, 1].map((seat) => say(tanks2.describeSeat(view, seat)))).toEqual(['🎯 fires', '⚠️ under fire']);
});

test('a tank that no shot can reach is not said to be under fire', () => {
  expect(say(tanks2.describeSeat(onTiles('A1', 'I7'), 1))).toBe('reloading');
});

test('a tank is under fire from a shell in the air, though no gun is aimed at it', () => {
  const seatLine = (shells) => say(tanks2.describeSeat(onTiles('E4', 'A1 score 0 shield 1', { shells }), 0));
  expect([seatLine([]), seatLine(['1 at -3000,0 by 400,0'])]).toEqual(['holds fire', '⚠️ under fire']);
});

test('a tank that is hit on the last turn neither comes back nor shares the crown', () => {
  const { events } = tanks2.step(onTiles('D4', 'F4', { turn: 20 }), ['stay', 'stay'], 'seed');
  expect(sayAll(tanks2.describeEvents(events))).toEqual([
    '💥 **M hit N at F4!** +2 for M.',
    'M held the crown (+1).',
  ]);
});

test.each(LANGUAGES)('everything can be said in %s, and the board fits its limits', (language) => {
  const speaker = speak(language, ['M', 'N']);
  const crowd = Array.from({ length: 6 }, (_, index) => `${index % 2} at ${index * 300},-3000 by -200,200`);
  fc.assert(
    fc.property(anyTurn, anySeat, ({ game, before, orders, events, after }, seat) => {
      const crowded = { ...before, shells: position('0,0', '0,0', { shells: crowd }).shells };
      for (const view of [after, crowded]) {
        expect(sayAll(tanks.describeBoard(view, seat), speaker).join('\n').length).toBeLessThan(1800);
        expect(sayAll(tanks.describeBoard(view), speaker).join('\n').length).toBeLessThan(900);
      }
      const phrases = [
        tanks.describeSeat(after, seat),
        tanks.describeOrder(before, seat, orders[seat]),
        tanks.explainOrder(before, seat, orders[seat]),
        tanks.critique(before, seat, orders)?.reason ?? game.pitch,
        game.help,
        ...game.describeEvents(events),
      ];
      expect(sayAll(phrases, speaker).join()).not.toMatch(/[{}]|undefined|NaN/);
    }),
    { numRuns: 40 },
  );
});

test('a player who only reads the words and types beats Normal', () => {
  function reader(view, seat) {
    const choices = sayAll(tanks.describeBoard(view, seat)).flatMap((line) => {
      const [, typed, column, row] = line.match(/^`(.+)`: ([A-I])(\d)/) ?? [];
      if (!typed) return [];
      const risk = line.includes('WILL') ? 100 : Number(line.match(/might be hit \((\d+)%/)?.[1] ?? 0);
      const hits = line.includes('sure to hit') ? 100 : Number(line.match(/hits (\d+)%/)?.[1] ?? 0);
      const tilesOut = Math.hypot('ABCDEFGHI'.indexOf(column) - 4, row - 4);
      const worth = 3 * (hits - risk) + (line.includes('crown') ? 50 : -30 * tilesOut);
      return [{ typed, worth }];
    });
    return tanks.readOrder(view, seat, choices.sort((a, b) => b.worth - a.worth)[0].typed).order;
  }
  expect(winsOf(tanks2, reader, 'normal', 30)).toBeGreaterThan(18);
});
