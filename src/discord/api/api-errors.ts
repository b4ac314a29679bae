import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';

/** What Discord's refusals mean for us. */
const MEANINGS = {
  messageGone: [Code.UnknownMessage],
  /** The message is there but takes no more edits. A new one reopens an archived thread. */
  messageFrozen: [
    Code.InvalidActionOnArchivedThread,
    Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  ],
  channelGone: [Code.UnknownChannel, Code.UnknownGuild],
  memberGone: [Code.UnknownMember],
  roleGone: [Code.UnknownRole],
  threadLocked: [Code.ThreadLocked],
  forbidden: [Code.MissingAccess, Code.MissingPermissions],
  directMessagesClosed: [
    Code.CannotSendMessagesToThisUser,
    Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  ],
  threadExists: [Code.ThreadAlreadyCreatedForMessage],
  uploadRefused: [
    Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
    Code.RequestEntityTooLarge,
    Code.FileUploadedExceedsMaximumSize,
  ],
  /** By AutoMod or the filter for harmful links. Only a name can be the cause. */
  textBlocked: [Code.MessageWasBlockedByAutomaticModeration, Code.MessageBlockedByHarmfulLinksFilter],
  /** An earlier try got through, although we never heard so. */
  answerLanded: [Code.InteractionHasAlreadyBeenAcknowledged],
  interactionOver: [
    Code.UnknownInteraction,
    Code.InteractionHasAlreadyBeenAcknowledged,
    Code.UnknownWebhook,
    Code.InvalidWebhookToken,
  ],
  passing: [
    Code.ChannelSendRateLimit,
    Code.ServerSendRateLimit,
    Code.SendMessagesHasBeenTemporarilyDisabled,
    Code.FeatureTemporarilyDisabledServerSide,
    Code.CloudflareIsBlockingYourRequest,
  ],
} satisfies Record<string, Code[]>;

type Meaning = keyof typeof MEANINGS;

export const UNAUTHORIZED = 401;

export function means(error: unknown, ...meanings: Meaning[]): boolean {
  return (
    error instanceof DiscordAPIError &&
    meanings.some((meaning) => MEANINGS[meaning].some((code) => code === error.code))
  );
}

/**
 * Whether Discord itself has said no, so that the same request would get the same answer. An error with no code
 * comes from a proxy on the way, and a 401 is for `watchToken` to judge.
 */
export function isLasting(error: unknown): boolean {
  if (!(error instanceof DiscordAPIError) || means(error, 'passing')) return false;
  return typeof error.code === 'number' && (error.status !== UNAUTHORIZED || means(error, 'interactionOver'));
}

/** A refusal that we have no meaning for. */
export function isUnlisted(error: unknown): boolean {
  return isLasting(error) && !means(error, ...(Object.keys(MEANINGS) as Meaning[]));
}

/** How long a 429 asks us to wait, in milliseconds; 0 for any other error. */
export function waitAskedBy(error: unknown): number {
  return error instanceof RateLimitError ? Math.ceil(Math.max(error.retryAfter, error.timeToReset)) : 0;
}
