import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { packagePath } from '../../lib/package-path.ts';
import type { World } from '../world/world.ts';

// Node resolves lit-html to its build for servers, in a folder beside the browser's.
const LIT_HTML = join(dirname(createRequire(import.meta.url).resolve('lit-html')), '..');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Serves the page, its scripts and the files attached to messages and commands. */
export async function serveFile(
  world: World,
  { pathname: path, search }: URL,
  response: ServerResponse,
): Promise<void> {
  const upload = world.uploads.get(path + search);
  const found = upload
    ? { type: 'application/octet-stream', data: upload }
    : path.startsWith('/attachments/')
      ? attachment(world, path)
      : await pageFile(path);
  if (!found) return void response.writeHead(404).end('Not found');
  response.writeHead(200, {
    'content-type': found.type,
    'content-security-policy': "frame-ancestors 'none'",
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  });
  response.end(found.data);
}

interface File {
  type?: string;
  data: Buffer;
}

function attachment(world: World, path: string): File | undefined {
  const [, , channelId = '', messageId = '', pictureId] = path.split('/');
  const message = world.channels.get(channelId)?.messages.get(messageId);
  return message?.pictures.find(({ id }) => id === pictureId);
}

async function pageFile(path: string): Promise<File | undefined> {
  const file = locate(path);
  const data = await readFile(file).catch(() => undefined);
  return data && { type: TYPES[extname(file)] ?? 'text/plain', data };
}

/** The path comes from a parsed URL, so it holds no `..`. */
function locate(path: string): string {
  if (path.startsWith('/lit-html/')) return join(LIT_HTML, path.slice('/lit-html/'.length));
  if (path.endsWith('.js')) return packagePath('dist/src/playground/page', path);
  return packagePath('assets/playground', path === '/' ? 'index.html' : path);
}
