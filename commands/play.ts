import {
  choiceOption,
  defineCommand,
  flagOption,
  memberOption,
  numberOption,
} from '../src/discord/command.ts';
import { play } from '../src/features/play/index.ts';
import { checkInvitee } from '../src/features/play/lobby/invitee.ts';
import { LEVELS } from '../src/games/game.ts';
import { refuse } from '../src/text/refusal.ts';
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
  async run(context, { game = 'bomber', ...wishes }) {
    if (wishes.opponent?.isBot) return refuse('refusal.challengeBot');
    const unseen = wishes.opponent && (await checkInvitee(context, wishes.opponent.member));
    return unseen ?? play(context, { ...wishes, game, host: context.person });
  },
});
