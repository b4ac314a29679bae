import {
  choiceOption,
  defineCommand,
  flagOption,
  memberOption,
  numberOption,
} from '../src/discord/command.ts';
import { playCommand } from '../src/features/play/index.ts';
import { LEVELS } from '../src/games/kit/game.ts';
import { gameOption, paceOption } from './options.ts';

export default defineCommand({
  name: 'play',
  where: 'anywhere',
  options: {
    game: gameOption,
    level: choiceOption(LEVELS, (level) => `level.${level}`),
    bots: numberOption(0, 3),
    opponent: memberOption,
    humans: numberOption(2, 4),
    teams: flagOption,
    pace: paceOption,
  },
  run: (context, { game = 'bomber', ...wishes }) => playCommand(context, { ...wishes, game }),
});
