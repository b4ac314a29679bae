import type { z } from 'zod';

export const ERRORS = {
  0: [401, '401: Unauthorized'],
  10003: [404, 'Unknown Channel'],
  10004: [404, 'Unknown Guild'],
  10007: [404, 'Unknown Member'],
  10008: [404, 'Unknown Message'],
  10011: [404, 'Unknown Role'],
  10013: [404, 'Unknown User'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  20028: [429, 'The write action you are performing on the channel has hit the write rate limit'],
  30034: [400, 'Max number of daily application command creates has been reached (200)'],
  30046: [429, 'Maximum number of edits to messages older than 1 hour reached'],
  40003: [400, 'You are opening direct messages too fast'],
  40004: [403, 'Send messages has been temporarily disabled'],
  40005: [413, 'Request entity too large'],
  40006: [403, 'This feature has been temporarily disabled server-side'],
  40060: [400, 'Interaction has already been acknowledged'],
  40094: [400, 'This interaction has hit the maximum number of follow up messages'],
  40333: [403, 'Cloudflare is blocking your request'],
  50001: [403, 'Missing Access'],
  50005: [403, 'Cannot edit a message authored by another user'],
  50006: [400, 'Cannot send an empty message'],
  50007: [403, 'Cannot send messages to this user'],
  50008: [400, 'Cannot send messages in a non-text channel'],
  50013: [403, 'Missing Permissions'],
  50024: [400, 'Cannot execute action on this channel type'],
  50027: [401, 'Invalid Webhook Token'],
  50033: [400, 'Invalid Recipient(s)'],
  50035: [400, 'Invalid Form Body'],
  50045: [400, 'File uploaded exceeds the maximum size'],
  50083: [400, 'Thread is archived'],
  50109: [400, 'The request body contains invalid JSON'],
  50278: [403, 'Cannot send messages to this user due to having no mutual guilds'],
  60003: [403, 'Two factor is required for this operation'],
  160004: [400, 'A thread has already been created for this message'],
  160005: [403, 'Thread is locked'],
  160006: [400, 'Maximum number of active threads reached'],
  200000: [400, 'Message was blocked by automatic moderation'],
  200001: [400, 'Title was blocked by automatic moderation'],
  240000: [400, 'Message blocked by harmful links filter'],
  400001: [403, 'Access to file uploads has been limited for this guild'],
} as const;

export type ErrorCode = keyof typeof ERRORS;

export interface Reply {
  status: number;
  /** A string is sent as HTML, as a proxy's error page is. */
  body?: object | string;
  headers?: Record<string, string>;
}

/** Ends a request with a reply that is no success. */
export class Failure extends Error {
  constructor(readonly reply: Reply) {
    super(`Refused with status ${reply.status}`);
  }
}

export class ApiError extends Failure {
  constructor(code: ErrorCode, errors?: object) {
    const [status, message] = ERRORS[code];
    super({ status, body: { code, message, errors } });
  }
}

/** Discord nests the complaint under the path of the field. */
export function invalidBody(path: PropertyKey[], message: string): ApiError {
  const complaint = { _errors: [{ code: 'BASE_TYPE_INVALID', message }] };
  return new ApiError(
    50035,
    path.reduceRight<object>((inner, key) => ({ [key]: inner }), complaint),
  );
}

export function checked<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw invalidBody(issue?.path ?? [], issue?.message ?? result.error.message);
}
