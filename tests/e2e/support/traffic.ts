import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type ErrorCode, type Reply } from '../../../src/playground/api/errors.ts';
import { tooManyRequests } from '../../../src/playground/api/rate-limits.ts';
import type { ApiRequest } from '../../../src/playground/api/request.ts';

const KINDS = {
  /** The first answer to an interaction. */
  callback: /^POST \/interactions\//,
  followUp: /^POST \/webhooks\//,
  editReply: /^PATCH \/webhooks\//,
  deleteReply: /^DELETE \/webhooks\//,
  send: /^POST \/channels\/\d+\/messages$/,
  edit: /^PATCH \/channels\/\d+\/messages\//,
  delete: /^DELETE \/channels\/\d+\/messages\//,
  startThread: /^POST .*\/threads$/,
  any: /./,
};

export interface LoggedRequest {
  /** Such as `PATCH /channels/1/messages/2`. */
  line: string;
  body: ApiRequest['body'];
  files: number;
  at: number;
  /** Unset until it is answered, and if its socket was dropped. */
  status?: number;
  /** Discord's error code. */
  code?: number;
}

/** A kind of request, a pattern for its line, or a test. */
export type Matcher = keyof typeof KINDS | RegExp | ((request: LoggedRequest) => boolean);

type Fault = (apply: () => Reply) => Promise<Reply | undefined> | Reply | undefined;

function matches(matcher: Matcher, request: LoggedRequest) {
  if (typeof matcher === 'function') return matcher(request);
  return (typeof matcher === 'string' ? KINDS[matcher] : matcher).test(request.line);
}

/** The bot's REST requests: a log of them, and faults for the next ones. */
export class Traffic {
  #log: LoggedRequest[] = [];
  #faults: { matcher: Matcher; times: number; fault: Fault; struck: () => void }[] = [];

  requests(matcher: Matcher = 'any') {
    return this.#log.filter((request) => matches(matcher, request));
  }

  clearLog() {
    this.#log = [];
  }

  clearFaults() {
    this.#faults = [];
  }

  /** Answers with 429, 500 or one of Discord's error codes. Like each fault, resolves when it first strikes. */
  fail(matcher: Matcher, error: 429 | 500 | ErrorCode, times = 1) {
    const replies = {
      429: { ...tooManyRequests(0.1, 'user'), headers: { 'retry-after': '0.1' } },
      500: { status: 500, body: { code: 0, message: '500: Internal Server Error' } },
    };
    return this.#add(matcher, times, () => replies[error] ?? new ApiError(error).reply);
  }

  /** Closes the socket with no reply, before the request takes effect or after. */
  drop(matcher: Matcher, when: 'before' | 'after', times = 1) {
    return this.#add(matcher, times, (apply) => {
      if (when === 'after') apply();
      return undefined;
    });
  }

  /** Keeps a request from taking effect for so many milliseconds, or until a promise resolves. */
  delay(matcher: Matcher, wait: number | Promise<unknown>, times = 1) {
    return this.#add(matcher, times, async (apply) => {
      await (typeof wait === 'number' ? sleep(wait) : wait);
      return apply();
    });
  }

  /**
   * Holds back the next such request, before it takes effect or after: `await held.arrived`, let others
   * overtake it, then `held.release()`.
   */
  hold(matcher: Matcher, when: 'before' | 'after' = 'before') {
    let release: () => void;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const arrived = this.#add(matcher, 1, async (apply) => {
      const early = when === 'after' ? apply() : undefined;
      await released;
      return early ?? apply();
    });
    return { arrived, release };
  }

  async pass({ method, path, body, uploads }: ApiRequest, apply: () => Reply) {
    const request: LoggedRequest = { line: `${method} ${path}`, body, files: uploads.size, at: Date.now() };
    this.#log.push(request);
    const planned = this.#faults.find(({ matcher, times }) => times > 0 && matches(matcher, request));
    if (planned) {
      planned.times--;
      planned.struck();
    }
    const reply = planned ? await planned.fault(apply) : apply();
    request.status = reply?.status;
    request.code = reply?.body?.code;
    return reply;
  }

  #add(matcher: Matcher, times: number, fault: Fault) {
    return new Promise<void>((struck) => this.#faults.push({ matcher, times, fault, struck }));
  }
}
