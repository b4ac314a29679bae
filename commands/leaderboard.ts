import { choiceOption, defineCommand, flagOption } from '../src/discord/command.ts';
import { PERIODS, showLeaderboard } from '../src/features/leaderboards/index.ts';
import { SCOPES } from '../src/features/ratings/index.ts';
import { gameOption } from './options.ts';

export default defineCommand({
  name: 'leaderboard',
  where: 'anywhere',
  reopens: true,
  options: {
    game: gameOption,
    period: choiceOption(PERIODS, (period) => `period.${period}`),
    ladder: choiceOption(SCOPES, (scope) => `ladder.${scope}`),
    people: flagOption,
  },
  run: (context, { game, period = 'all', ladder, people }) =>
    showLeaderboard(context, { game, period, page: 0, scope: ladder, isAmongPeople: people }),
});
