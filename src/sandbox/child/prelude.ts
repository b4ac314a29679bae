/**
 * Runs inside QuickJS before any bot, and gives the functions by which a bot is called. A bot can tamper with what
 * these use, so no limit rests on them.
 */
export const PRELUDE = `(write, longest) => {
  const { parse, stringify } = JSON;
  const OwnError = Error;
  delete globalThis.Date;

  // xoshiro128**
  let a = 1, b = 2, c = 3, d = 4;
  const rotate = (x, by) => (x << by) | (x >>> (32 - by));
  Math.random = () => {
    const result = Math.imul(rotate(Math.imul(b, 5), 7), 9);
    const shifted = b << 9;
    c ^= a; d ^= b; b ^= c; a ^= d; c ^= shifted; d = rotate(d, 11);
    return (result >>> 0) / 2 ** 32;
  };

  const listed = (_, value) => (value instanceof Map || value instanceof Set || ArrayBuffer.isView(value) ? [...value] : value);
  function show(value) {
    if (typeof value !== 'object' || value instanceof Error) return String(value);
    try {
      return stringify(value, listed);
    } catch {
      return Object.prototype.toString.call(value);
    }
  }
  let hasRoom = true;
  function log(...values) {
    if (hasRoom) hasRoom = write(values.map(show).join(' ').slice(0, longest));
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, dir: log, table: log };

  let turn;
  return {
    begin(json) {
      [turn, [a, b, c, d]] = parse(json);
    },
    play(bot) {
      const answer = bot(turn);
      if (answer instanceof Promise) return stringify({ isPromise: true });
      const order = answer?.order ?? answer;
      if (typeof order === 'string') return stringify({ order: order.slice(0, longest) });
      return stringify({ other: typeof answer === 'function' ? 'a function' : show(answer).slice(0, longest) });
    },
    remember: () => stringify(turn.memory) ?? '{}',
    describe: (error) => (error instanceof Error ? show(error) : 'The bot threw ' + show(error)).slice(0, longest),
    here: () => new OwnError().stack,
    trace: (error) => String(error?.stack),
  };
}`;
