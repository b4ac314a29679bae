import { SECOND } from '../../lib/durations.ts';

const FILE_HOSTS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

/** Discord's own, or the proxy or stand-in that the host has put in its place. */
export function isFileHost(url: string, apiUrl?: string): boolean {
  const origins = apiUrl ? [...FILE_HOSTS, new URL(apiUrl).origin] : FILE_HOSTS;
  return URL.canParse(url) && origins.includes(new URL(url).origin);
}

/** A file that a person attached. Rejects if it is elsewhere, redirects, or is too large or too slow. */
export async function download(
  url: string,
  { apiUrl, maxBytes, timeout = 10 * SECOND }: { apiUrl?: string; maxBytes: number; timeout?: number },
): Promise<Buffer> {
  if (!isFileHost(url, apiUrl)) throw new Error('The file is not on one of Discord’s hosts');
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(timeout) });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`The file’s host answered ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new Error(`The file has more than ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
