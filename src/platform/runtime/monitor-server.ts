import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Metrics, Readings } from './metrics.ts';

interface Page {
  status: number;
  type: string;
  body: string;
}

const text = (status: number, body: string): Page => ({ status, type: 'text/plain', body: `${body}\n` });

/** Serves `/healthz` and `/metrics` until the process ends, and resolves to its address. Port 0 picks a free one. */
export async function serveMonitor(
  metrics: Metrics,
  health: Readings['health'],
  { host, port }: { host: string; port: number },
): Promise<string> {
  async function pageAt(path: string | undefined): Promise<Page> {
    if (path === '/metrics') return { status: 200, type: metrics.contentType, body: await metrics.text() };
    if (path !== '/healthz') return text(404, 'There are /healthz and /metrics here.');
    const parts = await health();
    const ok = Object.values(parts).every(Boolean);
    return { status: ok ? 200 : 503, type: 'application/json', body: `${JSON.stringify({ ok, ...parts })}\n` };
  }

  const server = createServer(async (request, response) => {
    const { status, type, body } = await pageAt(request.url?.split('?')[0]).catch(() => text(500, 'That failed.'));
    response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const trouble = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code})`;
    throw new Error(`Port ${port} on ${host} ${trouble}, so change METRICS_PORT or METRICS_HOST.`, { cause });
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
