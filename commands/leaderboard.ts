import { choiceOption, defineCommand, flagOption } from '../src/discord/command.ts';
import { leaderboard } from '../src/features/leaderboards/buttons.ts';
import { PERIODS } from '../src/features/ratings/rules/periods.ts';
import { gameOption } from './options.ts';

export default defineCommand({
  name: 'leaderboard',
  where: 'anywhere',
  options: {
    game: gameOption,
    period: choiceOption(PERIODS, (period) => `period.${period}`),
    ladder: choiceOption(SCOPES, (scope) => `ladder.${scope}`),
    people: flagOption,
  },
  run: (context, { game, period = 'all', ladder, people }) =>
    leaderboard(context, context.person.id, game, period, 0, ladder, people ? 'people' : 'everyone'),
});
