import { randomBytes } from 'node:crypto';

/** Goes with a number into buttons' ids. After a restore the number may be given out again, but not with this key. */
export function newKey(): string {
  return randomBytes(3).toString('base64url');
}
