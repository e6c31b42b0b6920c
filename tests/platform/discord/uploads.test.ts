import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isTrustedSource, toUpload } from '../../../src/platform/discord/attachments.ts';

test.each([
  ['https://cdn.discordapp.com/attachments/1/2/map.json?ex=1&hm=2', true],
  ['https://media.discordapp.net/ephemeral-attachments/1/2/map.json', true],
  ['http://127.0.0.1:4000/attachments/1', true],
  ['http://127.0.0.1:40001/attachments/1', false],
  ['http://cdn.discordapp.com/map.json', false],
  ['https://cdn.discordapp.com:8443/map.json', false],
  ['https://cdn.discordapp.com.example.test/map.json', false],
  ['https://cdn.discordapp.com@example.test/map.json', false],
  ['blob:https://cdn.discordapp.com/map', false],
  ['file:///map.json', false],
  ['map.json', false],
])('%s is trusted: %s', (url, trusted) => {
  expect(isTrustedSource(url, 'http://127.0.0.1:4000/api')).toBe(trusted);
});

test('loopback is not trusted unless the API is there', () => {
  expect(isTrustedSource('http://127.0.0.1:4000/attachments/1', undefined)).toBe(false);
});

describe('downloading', () => {
  async function serve(respond) {
    const seen = [];
    const server = createServer((request, response) => {
      seen.push(request.url);
      respond(response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const origin = `http://127.0.0.1:${server.address().port}`;
    const file = { filename: 'map.json', size: 4, url: `${origin}/map.json?hm=signed` };
    return { seen, file, apiUrl: `${origin}/api` };
  }

  test('takes a file of exactly the limit, with its signature intact', async () => {
    const { seen, file, apiUrl } = await serve((response) => response.end('four'));
    expect(String(await toUpload(file, apiUrl).download(4))).toBe('four');
    expect(seen).toEqual(['/map.json?hm=signed']);
  });

  test('refuses by the declared size without asking', async () => {
    const { seen, file, apiUrl } = await serve((response) => response.end('four'));
    await expect(toUpload(file, apiUrl).download(3)).rejects.toMatchObject({ reason: 'too-large' });
    expect(seen).toEqual([]);
  });

  test.each([
    ['outgrows its declared size and never ends', 'too-large', (response) => response.write('x'.repeat(5))],
    ['has expired', 'unavailable', (response) => response.writeHead(404).end('gone')],
    ['is cut off', 'unavailable', (response) => response.write('x', () => response.destroy())],
  ])('a file that %s is %s', async (_name, reason, respond) => {
    const { file, apiUrl } = await serve(respond);
    await expect(toUpload(file, apiUrl).download(4)).rejects.toMatchObject({ reason });
  });

  test('gives up on a file that stalls', async () => {
    const { file, apiUrl } = await serve((response) => response.write('x'));
    await expect(toUpload(file, apiUrl, 50).download(4)).rejects.toMatchObject({ reason: 'too-slow' });
  });

  test('never contacts another origin, directly or by a redirect', async () => {
    const other = await serve((response) => response.end('four'));
    const { file, apiUrl } = await serve((response) => response.writeHead(302, { location: other.file.url }).end());
    await expect(toUpload(file, apiUrl).download(4)).rejects.toMatchObject({ reason: 'unavailable' });
    await expect(toUpload(other.file, apiUrl).download(4)).rejects.toMatchObject({ reason: 'unavailable' });
    expect(other.seen).toEqual([]);
  });
});
