import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import { refuse } from '../text/refusal.ts';
import { type Command, defineCommand } from './command.ts';

/** A command that only holds others. Each of those is defined as usual, with a name such as `tournament.create`. */
export function defineCommandGroup(name: string, subcommands: readonly Command[]): Command {
  const named = (used: string) => subcommands.find(({ definition }) => definition.name === used);
  const options = subcommands.map(({ definition }) => ({
    type: ApplicationCommandOptionType.Subcommand as const,
    name: definition.name,
    name_localizations: definition.name_localizations,
    description: definition.description,
    description_localizations: definition.description_localizations,
    options: definition.options as APIApplicationCommandBasicOption[],
  }));
  return {
    definition: { ...defineCommand({ name, options: {}, run: async () => undefined }).definition, options },
    async run(context, given) {
      const subcommand = given && named(given.getSubcommand());
      return subcommand ? subcommand.run(context, given) : refuse('refusal.unknown');
    },
    suggest: (interaction, services) =>
      named(interaction.options.getSubcommand())?.suggest?.(interaction, services) ?? [],
  };
}
