import { checkInvitee } from '../src/discord/actions/invitee.ts';
import { play } from '../src/discord/actions/starting.ts';
import {
  choiceOption,
  defineCommand,
  flagOption,
  memberOption,
  numberOption,
} from '../src/discord/interactions/command.ts';
import { LEVELS } from '../src/games/game.ts';
import { refuse } from '../src/match/refusal.ts';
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
