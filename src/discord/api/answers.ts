// These go straight to the route: the library's own `reply` and `update` build objects that nobody here reads.
import {
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RepliableInteraction,
  type RequestData,
  Routes,
} from 'discord.js';
import { MINUTE } from '../../lib/durations.ts';
import { asRequest, type Card } from '../cards/card.ts';
import { MayNotAttachError, means } from './api-errors.ts';
import { answerLate } from './late-answer.ts';
import { asMultipart } from './multipart.ts';

/** Discord gives an interaction's token 15 minutes. */
export const TOKEN_LIFE = 14 * MINUTE;

type Answerable = RepliableInteraction | MessageComponentInteraction;

/** Where only a user has installed the app, it has no permissions but those that come with the interaction. */
export function mayAttach(interaction: Answerable): boolean {
  return interaction.appPermissions.has('AttachFiles') || interaction.inCachedGuild();
}

/** Answers with a new message, and gives its id. */
export async function replyWith(
  interaction: Answerable,
  card: Card,
  isPrivate: boolean,
): Promise<string | undefined> {
  const response = await answer(interaction, InteractionResponseType.ChannelMessageWithSource, {
    ...(await asRequest(card, { flags: isPrivate ? MessageFlags.Ephemeral : undefined })),
    query: new URLSearchParams({ with_response: 'true' }),
  });
  interaction.ephemeral = isPrivate;
  return (response as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id;
}

/** Answers by changing the tapped message. It must list the pictures that it keeps. */
export async function updateWith(tap: MessageComponentInteraction, card: Card): Promise<void> {
  const kept =
    card.pictures === 'kept' ? { attachments: tap.message.attachments.map(({ id }) => ({ id })) } : {};
  await answer(tap, InteractionResponseType.UpdateMessage, await asRequest(card, kept));
}

async function answer(
  interaction: Answerable,
  type: InteractionResponseType,
  { body: data, ...request }: RequestData,
) {
  const { client, id, token } = interaction;
  if (request.files?.length && !mayAttach(interaction)) throw new MayNotAttachError();
  if (interaction.deferred) return answerLate(interaction, type, { ...request, body: data });
  const response = await client.rest.post(
    Routes.interactionCallback(id, token),
    asMultipart({ ...request, body: { type, data }, auth: false }),
  );
  interaction.replied = true;
  return response;
}

/** Answers an interaction with nothing yet: a tap silently, anything else with a private placeholder. */
export async function acknowledge(interaction: Answerable, { withPlaceholder = false } = {}): Promise<void> {
  if (interaction.replied || interaction.deferred) return;
  const isSilent = interaction.isMessageComponent() && !withPlaceholder;
  try {
    await (isSilent ? interaction.deferUpdate() : interaction.deferReply({ flags: MessageFlags.Ephemeral }));
  } catch (error) {
    if (!means(error, 'answerLanded')) throw error;
    // The library would refuse to follow up an answer that it never heard of.
    interaction.deferred = true;
    interaction.ephemeral = !isSilent;
  }
}
