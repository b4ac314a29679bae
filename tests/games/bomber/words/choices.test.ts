import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bubbles } from '../../../../src/games/bomber/index.ts';
import { destinationOf } from '../../../../src/games/bomber/rules/legal.ts';
import { actionOf, aimOf, parseOrder } from '../../../../src/games/bomber/state/order-code.ts';
import { describeChoices } from '../../../../src/games/bomber/words/choices.ts';
import { LANGUAGES, speak } from '../../../../src/text/catalogue.ts';
import { anyMatch, anyScrum, board, MARKS, say } from '../boards.ts';

const KIT = 'needles=1 shield=2 remotes=3 canKick score=10';
/** Every move is open, with both attacks, among more things than are listed. */
const CROWDED = board(`bubbles turn=12
  B  b2 x  .  x  c2 .  .  C
  b? .  x  +  x  .  c? .  .
  x  x  .  >  !  x  x  .  .
  .  $  &  A  ~  +  .  x* .
  x  x  +  .  >  x  x  .  .
  a? .  x  &  x  .  d? .  .
  d? a? x  .  x  d2 .  .  D
  A: ${KIT} inHand=1 capacity=3 team=0
  B: ${KIT} team=1
  C: ${KIT} team=0
  D: ${KIT} team=1`);

/** Each order's action and end, which is all that tells one key from another. */
function plansOf(view, inputs) {
  const codes = inputs.map((input) => parseOrder(bubbles.readOrder(view, 0, input).order));
  return new Set(codes.map((code) => `${actionOf(code)} ${destinationOf(view, 0, code)} ${aimOf(code)}`));
}

function offeredInWords(view) {
  const text = describeChoices(view, 0)
    .map((line) => say(line))
    .join('\n');
  const spelt = [...text.matchAll(/`([a-z ]+)`(?::| \()|`(throw \w+)`/g)].map(
    ([, order, thrown]) => order ?? thrown,
  );
  const byTile = [...text.matchAll(/Also(?: `(\w+)`)?[^:]*:(.*)/g)].flatMap(([, action = '', tiles]) =>
    tiles.match(/[A-M]\d+/g).map((tile) => `${action} ${tile}`),
  );
  return [...spelt, ...byTile];
}

function offeredOnPad(view) {
  return ['', 'bomb', 'detonate', 'throw']
    .flatMap((armed) => bubbles.pad(view, 0, armed).flat())
    .filter((key) => key.kind === 'order' && key.look !== 'deadly' && key.look !== 'blocked')
    .map((key) => key.input);
}

test('the words offer just what the pad does not mark deadly', () => {
  const turns = [...fc.sample(anyMatch, 6).flatMap((match) => match.turns), ...fc.sample(anyScrum, 60)];
  const views = [CROWDED, ...turns.filter((_, index) => index % 2 === 0).map(({ position }) => position)];
  for (const view of views.filter((each) => bubbles.status(each).playing[0] && !each.players[0].trapped)) {
    expect(plansOf(view, offeredInWords(view))).toEqual(plansOf(view, offeredOnPad(view)));
  }
});

test('an escape that takes a push is offered, and said to take one', () => {
  const view = board('bubbles / b2/3 A . # B / # # = # . / # # . # .');
  expect(describeChoices(view, 0).map((line) => say(line))).toContain(
    '`stay`: B1 takes a push or an item to escape.',
  );
});

test.each(LANGUAGES)('in %s, the most crowded board fits in 1,600 characters', (language) => {
  const lines = bubbles.describeBoard(CROWDED, 0).map((line) => speak(language, MARKS)(line));
  expect(lines.join('\n').length, lines.join('\n')).toBeLessThanOrEqual(1600);
});
