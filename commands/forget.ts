import { ButtonStyle } from 'discord.js';
import { actionId } from '../src/discord/action-ids.ts';
import { button } from '../src/discord/card.ts';
import { defineCommand } from '../src/discord/command.ts';

export default defineCommand({
  name: 'forget',
  options: {},
  run: (visit) =>
    visit.tell({
      lines: [visit.say('forget.question')],
      rows: [[button(actionId('forget'), { label: visit.say('button.forget'), style: ButtonStyle.Danger })]],
    }),
});
