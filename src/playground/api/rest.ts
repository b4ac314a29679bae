import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError, Failure, type Reply } from './errors.ts';
import { RateLimits } from './rate-limits.ts';
import { type ApiRequest, type Handler, type Routes, readRequest } from './request.ts';
import type { BotToken } from './token.ts';

/** Stands between a request and its effect, to watch it or to make it fail. No reply drops the socket. */
export type Interceptor = (request: ApiRequest, apply: () => Reply) => Promise<Reply | undefined> | Reply;

export interface RestOptions {
  token: BotToken;
  rateLimits?: boolean;
  intercept?: Interceptor;
}

export class Rest {
  private readonly routes: [RegExp, Handler][];
  private readonly limits = new RateLimits();

  constructor(
    routes: Routes,
    private readonly options: RestOptions,
  ) {
    this.routes = Object.entries(routes).map(([pattern, handler]) => [
      new RegExp(`^${pattern.replaceAll('*', '([^/]+)')}$`),
      handler,
    ]);
  }

  async serve(incoming: IncomingMessage, url: URL, response: ServerResponse): Promise<void> {
    const { intercept = (_, apply) => apply() } = this.options;
    const reply = await readRequest(incoming, url).then(
      (request) => intercept(request, () => this.apply(request)),
      // Anything but a refusal means that the client hung up half way.
      (error: unknown) => (error instanceof ApiError ? error.reply : undefined),
    );
    if (!reply) return void response.destroy();
    const { status, headers, body } = reply;
    const isPage = typeof body === 'string';
    const type = isPage ? 'text/html' : 'application/json';
    response.writeHead(status, { ...headers, ...(body && { 'content-type': type }) });
    response.end(isPage ? body : body && JSON.stringify(body));
  }

  private apply(request: ApiRequest): Reply {
    const isOpen = /^\/(interactions\/|webhooks\/|gateway$)/.test(request.path);
    if (!isOpen && !this.options.token.accepts(request.authorization?.match(/^Bot (.*)/)?.[1]))
      return new ApiError(0).reply;
    const run = () => this.route(request);
    return this.options.rateLimits ? this.limits.guard(request, run) : run();
  }

  private route(request: ApiRequest): Reply {
    const line = `${request.method} ${request.path}`;
    for (const [pattern, handler] of this.routes) {
      const [matched, first = '', second = '', third = ''] = pattern.exec(line) ?? [];
      if (!matched) continue;
      try {
        const body = handler(request, first, second, third);
        return { status: body ? 200 : 204, body };
      } catch (error) {
        if (error instanceof Failure) return error.reply;
        throw error;
      }
    }
    return { status: 404, body: { code: 0, message: `The stand-in has no route for ${line}` } };
  }
}
