import type { Request, Update } from './protocol.ts';

const RETRY_AFTER = 1000;

interface Listener {
  open(): void;
  asked(request: Request, wasSent: boolean): void;
  update(update: Update): void;
  close(): void;
}

let socket: WebSocket | undefined;
let listener: Listener | undefined;

/** Says whether it was sent. Nothing is queued: an order sent minutes late would fall on another turn. */
export function ask(request: Request): boolean {
  const isOpen = socket?.readyState === WebSocket.OPEN;
  if (isOpen) socket?.send(JSON.stringify(request));
  listener?.asked(request, isOpen);
  return isOpen;
}

/** Keeps a connection to the playground, across its restarts. */
export function connect(on: Listener): void {
  listener = on;
  socket = new WebSocket(`ws://${location.host}/page`);
  socket.addEventListener('open', on.open);
  socket.addEventListener('message', ({ data }) => on.update(JSON.parse(data)));
  socket.addEventListener('close', () => {
    on.close();
    setTimeout(connect, RETRY_AFTER, on);
  });
}
