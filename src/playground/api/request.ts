import type { IncomingMessage } from 'node:http';
import { ApiError } from './errors.ts';

/** Returns the body of the reply, or nothing for a 204. It is given the path's `*` parts in order. */
export type Handler = (
  request: ApiRequest,
  first: string,
  second: string,
  third: string,
) => object | undefined;

/** Handlers by method and path, such as `GET /channels/*`. */
export type Routes = Record<string, Handler>;

const REQUEST_SIZE_LIMIT = 25 * 2 ** 20;

export interface Upload {
  name: string;
  data: Buffer;
}

export interface ApiRequest {
  method: string;
  /** Without the `/api/v10` prefix. */
  path: string;
  query: URLSearchParams;
  authorization?: string;
  body: unknown;
  /** By the n of `files[n]`. */
  uploads: Map<string, Upload>;
}

export async function readRequest(incoming: IncomingMessage, url: URL): Promise<ApiRequest> {
  const { method = 'GET', headers } = incoming;
  const bytes = Buffer.concat(await incoming.toArray());
  if (bytes.length > REQUEST_SIZE_LIMIT) throw new ApiError(40005);
  const path = url.pathname.replace(/^\/api\/v10/, '').replace('%40', '@');
  const content = await readContent(bytes, headers['content-type'] ?? '').catch(() => {
    throw new ApiError(50109);
  });
  return { method, path, query: url.searchParams, authorization: headers.authorization, ...content };
}

async function readContent(bytes: Buffer, type: string): Promise<Pick<ApiRequest, 'body' | 'uploads'>> {
  const uploads = new Map<string, Upload>();
  if (!type.startsWith('multipart/form-data'))
    return { body: bytes.length ? JSON.parse(bytes.toString()) : undefined, uploads };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  for (const [field, value] of form) {
    if (typeof value === 'string') continue;
    uploads.set(field.replace(/\D/g, ''), { name: value.name, data: Buffer.from(await value.arrayBuffer()) });
  }
  return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
}
