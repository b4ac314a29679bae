import {
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type RESTPostAPIWebhookWithTokenJSONBody,
  type RepliableInteraction,
  type RequestData,
  Routes,
} from 'discord.js';
import { asMultipart } from './multipart.ts';

/** Does by webhook what a first answer would have, for an interaction that was acknowledged while it waited. */
export async function answerLate(
  interaction: RepliableInteraction | MessageComponentInteraction,
  type: InteractionResponseType,
  { body, files }: RequestData,
): Promise<{ resource: { message: unknown } }> {
  const { client, applicationId, token } = interaction;
  const original = Routes.webhookMessage(applicationId, token);
  const { flags = 0, ...edit } = body as RESTPostAPIWebhookWithTokenJSONBody;
  const hasPlaceholder = interaction.ephemeral && !interaction.replied;
  const hasPublicPlaceholder =
    !interaction.isMessageComponent() && !interaction.ephemeral && !interaction.replied;
  const fillsPlaceholder = flags & MessageFlags.Ephemeral ? hasPlaceholder : hasPublicPlaceholder;
  let message: unknown;
  if (type === InteractionResponseType.UpdateMessage || fillsPlaceholder) {
    message = await client.rest.patch(original, asMultipart({ body: edit, files, auth: false }));
  } else {
    // A follow-up would fill a placeholder that is still empty, and so be private.
    if (hasPlaceholder) await client.rest.patch(original, { body: { content: '…' }, auth: false });
    message = await client.rest.post(
      Routes.webhook(applicationId, token),
      asMultipart({ body, files, auth: false }),
    );
    if (hasPlaceholder) void client.rest.delete(original, { auth: false }).catch(() => {});
  }
  interaction.replied = true;
  return { resource: { message } };
}
