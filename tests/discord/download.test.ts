import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { download, isFileHost } from '../../src/discord/api/download.ts';

async function serve(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(request.url, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, asked };
}

test('only Discord’s file hosts and the API’s own count', () => {
  expect(isFileHost('https://cdn.discordapp.com/a.js?hm=1')).toBe(true);
  expect(isFileHost('https://proxy.example/a.js', 'https://proxy.example/api')).toBe(true);
  for (const url of [
    'http://cdn.discordapp.com/a',
    'https://cdn.discordapp.com.example/a',
    'https://cdn.discordapp.com@proxy.example/a',
    'a.js',
  ])
    expect(isFileHost(url), url).toBe(false);
});

test('a file is not fetched from elsewhere, through a redirect, past the cap or for ever', async () => {
  const other = await serve((_, response) => response.end('other'));
  const { origin, asked } = await serve((path, response) => {
    if (path === '/moved') response.writeHead(302, { location: '/file' }).end();
    else if (path === '/gone') response.writeHead(404).end('Not found');
    else if (path === '/large') response.write('x'.repeat(101));
    else if (path === '/slow') response.write('x');
    else response.end('code');
  });
  const limits = { apiUrl: `${origin}/api`, maxBytes: 100 };
  await expect(download(`${other.origin}/file`, limits)).rejects.toThrow('hosts');
  await expect(download(`${origin}/moved`, limits)).rejects.toThrow();
  expect([other.asked, asked]).toEqual([[], ['/moved']]);
  await expect(download(`${origin}/gone`, limits)).rejects.toThrow('404');
  await expect(download(`${origin}/large`, limits)).rejects.toThrow('100 bytes');
  await expect(download(`${origin}/slow`, { ...limits, timeout: 50 })).rejects.toThrow(/timeout/);
  expect(String(await download(`${origin}/file`, limits))).toBe('code');
});
