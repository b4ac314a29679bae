import { leaderboard } from '../src/discord/actions/standings.ts';
import { choiceOption, defineCommand } from '../src/discord/command.ts';
import { PERIODS } from '../src/match/periods.ts';
import { gameOption } from './options.ts';

export default defineCommand({
  name: 'leaderboard',
  options: { game: gameOption, period: choiceOption(PERIODS, (period) => `period.${period}`) },
  run: (visit, { game = 'bomber', period = 'all' }) => leaderboard(visit, visit.person.id, game, period, 0),
});
