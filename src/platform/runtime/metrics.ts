import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** The edges that matter are 0.1 s, which feels instant, and Discord's 3 s. */
const LATENCY_BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10];
/** A press can carry any button name, and each new one would add a time series that is never dropped. */
const MOST_NAMES = 200;
/** Gauges that prom-client names like counters, which `promtool check metrics` refuses. */
const MISNAMED = ['handles', 'requests', 'resources'].map((what) => `nodejs_active_${what}_total`);

/** What is looked up at each scrape. A reading that fails is left out, so that the others still arrive. */
interface Readings {
  queues(): Promise<Record<string, { all: number; due: number }>>;
  games(): Promise<Record<string, number>>;
  health(): Promise<Record<string, boolean>>;
  picturesPending(): number;
}

export class Metrics {
  readonly #registry = new Registry();
  readonly #names = new Set<string>();
  readonly #latency = new Histogram({
    ...this.#about('answer_seconds', 'Time from receiving an interaction until it is answered in full.'),
    labelNames: ['kind', 'name'],
    buckets: LATENCY_BUCKETS,
  });
  readonly #inFlight = new Gauge(this.#about('presses_in_flight', 'Interactions that are being answered.'));
  readonly #refused = new Counter(this.#about('presses_refused_total', 'Interactions over the limit of a member.'));
  readonly #errors = new Counter({
    ...this.#about('errors_total', 'Warnings and errors, by their message in the log.'),
    labelNames: ['level', 'message'],
  });

  constructor({ queues, games, health, picturesPending }: Readings) {
    collectDefaultMetrics({ register: this.#registry });
    for (const name of MISNAMED) this.#registry.removeSingleMetric(name);
    const lengths = async (which: 'all' | 'due'): Promise<Record<string, number>> =>
      Object.fromEntries(Object.entries(await queues()).map(([queue, length]) => [queue, length[which]]));
    this.#gauge('tasks', 'Tasks in a stored queue.', 'queue', () => lengths('all'));
    this.#gauge('tasks_due', 'Tasks in a stored queue whose time has come.', 'queue', () => lengths('due'));
    this.#gauge('games', 'Stored heroes and games.', 'kind', games);
    this.#gauge('healthy', 'Whether a part passes its health check.', 'part', health);
    new Gauge({
      ...this.#about('pictures_pending', 'Pictures that are being drawn, or wait to be.'),
      collect() {
        this.set(picturesPending());
      },
    });
  }

  get contentType(): string {
    return this.#registry.contentType;
  }

  text(): Promise<string> {
    return this.#registry.metrics();
  }

  /** Call what it returns once the interaction is answered. */
  began(kind: string, name: string): () => void {
    if (this.#names.size < MOST_NAMES) this.#names.add(name);
    const stop = this.#latency.startTimer({ kind, name: this.#names.has(name) ? name : 'other' });
    this.#inFlight.inc();
    return () => {
      stop();
      this.#inFlight.dec();
    };
  }

  refused(): void {
    this.#refused.inc();
  }

  logged(level: string, message: string): void {
    this.#errors.inc({ level, message });
  }

  #about(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `wanderhold_${name}`, help, registers: [this.#registry] };
  }

  #gauge(name: string, help: string, label: string, read: () => Promise<Record<string, number | boolean>>): void {
    new Gauge({
      ...this.#about(name, help),
      labelNames: [label],
      async collect() {
        const values = await read().catch(() => ({}));
        this.reset();
        for (const [key, value] of Object.entries(values)) this.set({ [label]: key }, Number(value));
      },
    });
  }
}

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
