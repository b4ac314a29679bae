import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import type { RequestData } from 'discord.js';

/** Joins a request's body and pictures in one buffer. The library streams a FormData, at over twice the cost. */
export function asMultipart({ body, files = [], ...request }: RequestData): RequestData {
  if (files.length === 0) return { ...request, body };
  const boundary = randomUUID();
  const head = (field: string, type: string) =>
    `--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`;
  const parts = [
    `${head('name="payload_json"', 'application/json')}${JSON.stringify(body)}\r\n`,
    ...files.flatMap(({ name, data }, index) => [
      head(`name="files[${index}]"; filename="${name}"`, `image/${extname(name).slice(1)}`),
      data,
      '\r\n',
    ]),
    `--${boundary}--\r\n`,
  ];
  return {
    ...request,
    body: Buffer.concat(parts.map((part) => (part instanceof Uint8Array ? part : Buffer.from(String(part))))),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
