import { defineCommand, numberOption } from '../src/discord/command.ts';
import { hostParty, MOST_ROUNDS } from '../src/features/party/index.ts';
import { scheduleOptions, suggestStarts } from '../src/features/schedule/index.ts';

export default defineCommand({
  name: 'party',
  options: { ...scheduleOptions, rounds: numberOption(1, MOST_ROUNDS) },
  run: hostParty,
  suggest: suggestStarts,
});
