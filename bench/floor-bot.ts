// The floor: a discord.js bot that does nothing but answer with one fixed picture.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { ButtonStyle, Client, ComponentType, Events, GatewayIntentBits } from 'discord.js';

const PICTURE_BYTES = 20_000;

// Nothing on its way reads past the signature, and noise stands for compressed pixels.
const picture = Buffer.from(randomBytes(PICTURE_BYTES)).fill('\x89PNG\r\n\x1a\n', 0, 8, 'latin1');
const files = [{ name: 'board.png', attachment: picture }];
const key = {
  type: ComponentType.Button,
  style: ButtonStyle.Secondary,
  customId: 'order',
  label: 'Tap',
} as const;

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton()) await interaction.update({ files });
  else if (interaction.isChatInputCommand())
    await interaction.reply({ files, components: [{ type: ComponentType.ActionRow, components: [key] }] });
});
client.on(Events.Error, ({ message }) => console.log(message));
process.once('SIGTERM', () => process.exit());

await Promise.all([once(client, Events.ClientReady), client.login(process.env.DISCORD_TOKEN)]);
await client.application?.commands.set([{ name: 'play', description: 'Shows the picture' }]);
console.log('The floor is running.');
