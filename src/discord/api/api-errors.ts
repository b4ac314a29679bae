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
  directMessagesTooFast: [Code.OpeningDirectMessagesTooFast],
  /** The server asks it of moderators, and the bot's owner has not turned it on. */
  twoFactorNeeded: [Code.TwoFactorAuthenticationIsRequired],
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
    Code.OpeningDirectMessagesTooFast,
    Code.ChannelSendRateLimit,
    Code.ServerSendRateLimit,
    Code.SendMessagesHasBeenTemporarilyDisabled,
    Code.FeatureTemporarilyDisabledServerSide,
    Code.CloudflareIsBlockingYourRequest,
  ],
} satisfies Record<string, Code[]>;

type Meaning = keyof typeof MEANINGS;

export const UNAUTHORIZED = 401;

/** Stops an answer whose pictures Discord would refuse, or leave out. */
export class MayNotAttachError extends Error {}

const BY_TOKEN = /\/(interactions|webhooks)\//;

export function means(error: unknown, ...meanings: Meaning[]): boolean {
  const special = specialMeaningOf(error);
  if (special) return meanings.includes(special);
  return (
    error instanceof DiscordAPIError &&
    meanings.some((meaning) => MEANINGS[meaning].some((code) => code === error.code))
  );
}

/** For errors whose code alone does not tell. */
function specialMeaningOf(error: unknown): Meaning | undefined {
  if (error instanceof MayNotAttachError) return 'uploadRefused';
  // The wait would outlast the 3 s for a first answer.
  if (error instanceof RateLimitError && error.route.startsWith('/interactions/')) return 'interactionOver';
  // A token needs no permission but Attach Files.
  const isTokenForbidden =
    error instanceof DiscordAPIError && error.code === Code.MissingPermissions && BY_TOKEN.test(error.url);
  return isTokenForbidden ? 'uploadRefused' : undefined;
}

/**
 * Whether Discord itself has said no, so that the same request would get the same answer. An error with no code
 * comes from a proxy on the way, and a 401 is for `watchToken` to judge.
 */
export function isLasting(error: unknown): boolean {
  if (error instanceof MayNotAttachError) return true;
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
