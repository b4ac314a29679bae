import type { Request, Update } from './protocol.ts';

const RETRY_AFTER = 1000;

let socket: WebSocket | undefined;

export function ask(request: Request): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

/** Keeps a connection to the playground, across its restarts. */
export function connect(on: { open(): void; update(update: Update): void; close(): void }): void {
  socket = new WebSocket(`ws://${location.host}/page`);
  socket.addEventListener('open', on.open);
  socket.addEventListener('message', ({ data }) => on.update(JSON.parse(data)));
  socket.addEventListener('close', () => {
    on.close();
    setTimeout(connect, RETRY_AFTER, on);
  });
}
