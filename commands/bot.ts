import { attachmentOption, defineCommand, memberOption, textOption } from '../src/discord/command.ts';
import { defineCommandGroup } from '../src/discord/subcommands.ts';
import {
  deleteBot,
  fight,
  LONGEST_NAME,
  listBots,
  playBot,
  showLadder,
  suggestBots,
  suggestContestants,
  suggestOwnBots,
  upload,
} from '../src/features/own-bots/index.ts';
import { gameOption } from './options.ts';

/** A stored bot's name may have its number after it. */
const botOption = textOption(100, 'required');

export default defineCommandGroup('bot', [
  defineCommand({
    name: 'bot.upload',
    options: { name: textOption(LONGEST_NAME, 'required'), file: attachmentOption, game: gameOption },
    run: upload,
    suggest: suggestOwnBots,
  }),
  defineCommand({
    name: 'bot.play',
    options: { name: botOption, owner: memberOption },
    run: (context, { name, owner }) => playBot(context, name, owner?.id),
    suggest: suggestBots,
  }),
  defineCommand({
    name: 'bot.fight',
    options: { name: botOption, opponent: botOption },
    run: (context, { name, opponent }) => fight(context, [name, opponent]),
    suggest: (interaction, services) =>
      (interaction.options.getFocused(true).name === 'name' ? suggestBots : suggestContestants)(
        interaction,
        services,
      ),
  }),
  defineCommand({
    name: 'bot.ladder',
    options: { game: gameOption },
    run: (context, { game }) => showLadder(context, game),
  }),
  defineCommand({ name: 'bot.list', options: {}, run: listBots }),
  defineCommand({
    name: 'bot.delete',
    options: { name: botOption },
    run: (context, { name }) => deleteBot(context, name),
    suggest: suggestOwnBots,
  }),
]);
