import type { RawData } from 'ws';
import type { z } from 'zod';

/** What a socket sent, or nothing if it is not JSON of the expected shape. */
export function readFrame<Frame>(schema: z.ZodType<Frame>, data: RawData): Frame | undefined {
  try {
    return schema.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}
