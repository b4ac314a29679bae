import { FUEL, MAX_HEAP_MB, MAX_MEMORY_BYTES, MAX_MESSAGE_LENGTH } from '../limits.ts';
import type { Fault } from '../protocol.ts';

export const BOT_FILE = 'bot.js';
export const KIT = 'shortfuse/kit';

const cut = (text: string, length: number) => (text.length > length ? `${text.slice(0, length - 1)}…` : text);

export function fault(kind: Fault['kind'], message: string, line?: number): Fault {
  return {
    kind,
    message: cut(message.replace(/[\s\p{Cc}]+/gu, ' '), MAX_MESSAGE_LENGTH),
    ...(line && { line }),
  };
}

export const outOfFuel = (line?: number) =>
  fault('fuel', `Out of fuel: a turn may take ${FUEL / 1e6} million steps. Does a loop never end?`, line);

export const outOfMemory = (line?: number) =>
  fault('memory', `Out of memory: a turn may use ${MAX_HEAP_MB} MB.`, line);

export const outOfStack = (line?: number) =>
  fault('stack', 'Stack overflow: calls are nested too deeply. Does a function call itself for ever?', line);

export const memoryTooLarge = (bytes: number) =>
  fault('memory', `turn.memory is ${bytes} bytes as JSON, and may be ${MAX_MEMORY_BYTES}.`);

export const noFunction = () =>
  fault('answer', 'The file must export a function: export default function (turn) { … }');

/** QuickJS gives no line for an import that fails. */
function lineWith(source: string, text: string): number | undefined {
  return (
    source.split('\n').findIndex((line) => !/^\s*(\/\/|\/?\*)/.test(line) && line.includes(text)) + 1 ||
    undefined
  );
}

export function badImport(name: string, source: string): Fault {
  const line = lineWith(source, `'${name}'`) ?? lineWith(source, `"${name}"`);
  return fault('import', `Cannot import '${cut(name, 60)}': a bot may import only '${KIT}'.`, line);
}

export function badAnswer(answer: string, legalOrders: readonly string[]): Fault {
  const examples = legalOrders.slice(0, 3).map((order) => JSON.stringify(order));
  return fault(
    'answer',
    `The bot returned ${cut(answer, 80)}. It must return one of turn.legalOrders, such as ${examples.join(', ')}.`,
  );
}

/** The innermost line of the bot's own in a stack trace. */
export function lineIn(trace: string): number | undefined {
  return Number(/[ (]bot\.js:(\d{1,5})\b/.exec(trace)?.[1]) || undefined;
}

const HINTS: readonly [RegExp, string][] = [
  [/'(Date|performance|setTimeout|setInterval)' is not defined/, 'A bot has no clock.'],
  [
    /'(process|fetch|XMLHttpRequest|WebSocket|Deno|Bun)' is not defined/,
    'A bot has no files, network or process.',
  ],
  [
    /'(require|module|exports)' is not defined/,
    `A bot is an ES module: use export default, and import only '${KIT}'.`,
  ],
];

/** `text` is what was thrown, such as `TypeError: not a function`. */
export function thrown(text: string, line: number | undefined, isLoading: boolean, source: string): Fault {
  if (/^(Internal|Syntax)Error: stack overflow/.test(text)) return outOfStack(line);
  if (/^InternalError: (out of memory|string too long)/.test(text)) return outOfMemory(line);
  const missing = /^SyntaxError: Could not find export '(.*)' in module/.exec(text)?.[1];
  if (missing)
    return fault('import', `'${KIT}' has no export named '${missing}'.`, lineWith(source, missing));
  const hint = HINTS.find(([pattern]) => pattern.test(text))?.[1];
  const kind = isLoading && text.startsWith('SyntaxError') ? 'syntax' : 'error';
  return fault(kind, hint ? `${text}. ${hint}` : text, line);
}
