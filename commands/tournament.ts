import { choiceOption, defineCommand, flagOption, numberOption, required } from '../src/discord/command.ts';
import { defineCommandGroup } from '../src/discord/subcommands.ts';
import { scheduleOptions, suggestStarts } from '../src/features/schedule/index.ts';
import {
  FORMAT_IDS,
  hostTournament,
  listTournaments,
  MOST_ROUNDS,
} from '../src/features/tournament/index.ts';
import { gameOption, paceOption } from './options.ts';

export default defineCommandGroup('tournament', [
  defineCommand({
    name: 'tournament.create',
    options: {
      format: required(choiceOption(FORMAT_IDS, (format) => `tournament.format.${format}.choice`)),
      game: gameOption,
      pace: paceOption,
      ...scheduleOptions,
      rounds: numberOption(1, MOST_ROUNDS),
      bots: flagOption,
    },
    run: (context, { game = 'bomber', ...wishes }) => hostTournament(context, { ...wishes, game }),
    suggest: suggestStarts,
  }),
  defineCommand({ name: 'tournament.list', options: {}, run: (context) => listTournaments(context, 0) }),
]);
