import type { z } from 'zod';

const ERRORS = {
  0: [401, '401: Unauthorized'],
  10003: [404, 'Unknown Channel'],
  10004: [404, 'Unknown Guild'],
  10008: [404, 'Unknown Message'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  20028: [400, 'The write action you are performing on the channel has hit the write rate limit'],
  30046: [400, 'Maximum number of edits to messages older than 1 hour reached'],
  40005: [413, 'Request entity too large'],
  40060: [400, 'Interaction has already been acknowledged'],
  50001: [403, 'Missing Access'],
  50005: [403, 'Cannot edit a message authored by another user'],
  50006: [400, 'Cannot send an empty message'],
  50013: [403, 'Missing Permissions'],
  50024: [400, 'Cannot execute action on this channel type'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50045: [400, 'File uploaded exceeds the maximum size'],
  50083: [400, 'Thread is archived'],
  50109: [400, 'The request body contains invalid JSON'],
  160004: [400, 'A thread has already been created for this message'],
  160005: [403, 'Thread is locked'],
  160006: [400, 'Maximum number of active threads reached'],
  200000: [400, 'Message was blocked by automatic moderation'],
} as const;

export type ErrorCode = keyof typeof ERRORS;

export interface Reply {
  status: number;
  body?: object;
  headers?: Record<string, string>;
}

export class ApiError extends Error {
  readonly reply: Reply;

  constructor(code: ErrorCode, errors?: object) {
    const [status, message] = ERRORS[code];
    super(message);
    this.reply = { status, body: { code, message, errors } };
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
