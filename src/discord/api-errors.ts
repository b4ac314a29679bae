import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

/** What Discord's refusals mean for us. */
const MEANINGS = {
  messageGone: [Code.UnknownMessage],
  /** The message is there but takes no more edits. A new one reopens an archived thread. */
  messageFrozen: [
    Code.InvalidActionOnArchivedThread,
    Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  ],
  channelGone: [Code.UnknownChannel, Code.UnknownGuild, Code.ThreadLocked],
  forbidden: [Code.MissingAccess, Code.MissingPermissions],
  threadExists: [Code.ThreadAlreadyCreatedForMessage],
  /** An earlier try got through, although we never heard so. */
  answerLanded: [Code.InteractionHasAlreadyBeenAcknowledged],
  interactionOver: [
    Code.UnknownInteraction,
    Code.InteractionHasAlreadyBeenAcknowledged,
    Code.UnknownWebhook,
    Code.InvalidWebhookToken,
  ],
  slowDown: [Code.ChannelSendRateLimit, Code.ServerSendRateLimit],
} satisfies Record<string, Code[]>;

type Meaning = keyof typeof MEANINGS;

export function means(error: unknown, ...meanings: Meaning[]): boolean {
  return (
    error instanceof DiscordAPIError &&
    meanings.some((meaning) => MEANINGS[meaning].some((code) => code === error.code))
  );
}

/** Whether Discord has said no, so that asking again would only get the same answer. */
export function isFinal(error: unknown): boolean {
  return error instanceof DiscordAPIError && !means(error, 'slowDown');
}
