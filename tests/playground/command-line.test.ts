import { expect, test } from 'vitest';
import { commandList, invocablesOf } from '../../src/playground/schemas/commands.ts';
import { readCommand } from '../../src/playground/site/command-line.ts';
import { suggest } from '../../src/playground/site/suggestions.ts';
import { COMMANDS } from './toy-bot.ts';

const origin = {
  locale: 'fr',
  commands: commandList.parse(COMMANDS).flatMap(invocablesOf),
  members: [{ id: '2', name: 'Player Two' }],
};

test.each([
  ['/play', {}],
  ['/play level:hard', { level: 'hard' }],
  [' /PLAY  Level: Hard   bots:2 ', { level: 'hard', bots: 2 }],
  ['/jouer niveau：difficile', { level: 'hard' }],
  ['/play 3 easy teams', { level: 'easy', bots: 3, teams: true }],
  ['/play opponent:@player two teams:false', { opponent: '2', teams: false }],
  ['/play @Player Two', { opponent: '2' }],
  ['/play level:', {}],
  ['／ｐｌａｙ\u3000ｅａｓｙ', { level: 'easy' }],
  ['/evenement  creer rival:@player two', { rival: '2' }],
  ['/move up left', { order: 'up left' }],
  ['/move order:bomb: up', { order: 'bomb: up' }],
])('%s', (line, values) => {
  expect(readCommand(line, origin).values).toEqual(values);
});

test.each([
  ['/dance now', 'no command /dance'],
  ['/play level:silly', '“silly” is not a valid value for “niveau”'],
  ['/play bots:two', '“two”'],
  ['/play easy peasy', '“peasy”'],
])('%s is refused', (line, complaint) => {
  expect(() => readCommand(line, origin)).toThrow(complaint);
});

test.each([
  ['/', ['/jouer ', '/move ', '/settings ', '/événement créer ', '/événement list ']],
  ['/even', ['/événement créer ', '/événement list ']],
  ['/event l', ['/événement list ']],
  ['/event create ri', ['/event create rival:']],
  ['/pl', ['/jouer ']],
  ['/play ni', ['/play niveau:']],
  ['/play niveau:d', ['/play niveau:difficile ']],
  ['/play easy bots:2 ', ['/play easy bots:2 teams:', '/play easy bots:2 opponent:']],
  ['/play opponent:', ['/play opponent:Player Two ']],
  ['/move ', ['/move ! ']],
  ['/move up l', ['/move up l! ']],
])('the picker completes "%s"', async (line, lines) => {
  const menu = await suggest(line, origin, async (_, { order }) => [{ name: 'Echo', value: `${order}!` }]);
  expect(menu.suggestions.map((suggestion) => suggestion.line)).toEqual(lines);
});
