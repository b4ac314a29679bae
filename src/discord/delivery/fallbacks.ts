import type { Log } from '../../config/log.ts';
import { isUnlisted, means } from '../api/api-errors.ts';
import type { CardOptions } from './snapshot.ts';

/**
 * Sends a message, and while Discord refuses what it holds, a plainer one: in words, or without names. Gives the
 * options of the one that was taken.
 */
export async function sendWithFallbacks<Sent>(
  wanted: CardOptions,
  log: Log,
  send: (options: CardOptions, isRetry: boolean) => Promise<Sent>,
): Promise<{ sent: Sent; options: CardOptions }> {
  for (let options = wanted, isRetry = false; ; isRetry = true) {
    try {
      return { sent: await send(options, isRetry), options };
    } catch (err) {
      // A refusal that we do not know may be a passing one, so the same card is tried once more.
      const next = isUnlisted(err) && !isRetry ? options : plainer(options, err);
      if (!next) throw err;
      log[isUnlisted(err) ? 'warn' : 'debug']({ err }, 'Discord refused a message as it was');
      options = next;
    }
  }
}

function plainer(options: CardOptions, error: unknown): CardOptions | undefined {
  const mayBe = (meaning: 'uploadRefused' | 'textBlocked') => means(error, meaning) || isUnlisted(error);
  if (options.picture !== 'none' && mayBe('uploadRefused')) return { ...options, picture: 'none' };
  if (!options.anonymous && mayBe('textBlocked')) return { ...options, anonymous: true };
  return undefined;
}
