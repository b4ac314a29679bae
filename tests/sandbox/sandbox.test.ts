import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { confinement } from '../../src/sandbox/confinement.ts';
import { MAX_LOG_LENGTH, readSource, startSandbox } from '../../src/sandbox/index.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const sandbox = startSandbox();
afterAll(() => sandbox.stop());

/** Its body is on line 2. */
const bot = (body) => `export default function (turn) {\n${body}\nreturn 'stay'; }`;
const turn = { legalOrders: ['stay', 'bomb up'] };
const run = (source, more = {}, on = sandbox) => on.run({ source, turn, seed: 'one', ...more });
const SORTS = bot('const a = Array.from({ length: 5e4 }, Math.random); for (;;) a.slice().sort();');

function ownSandbox(options) {
  const own = startSandbox(options);
  onTestFinished(() => own.stop());
  return own;
}

describe('a faulty bot is told why, and the next notices nothing', () => {
  const witness = bot(`console.log(Math.random(), Object.keys(globalThis), [].left, [3, 1].sort());
    for (let i = 0; i < 3e4; i++); new Uint8Array(30 * 2 ** 20);`);
  let undisturbed = null;

  test.each([
    ['loops', bot('for (;;) Math.abs(1);'), 'fuel', /1.5 million steps/, 2],
    ['loops one step later', bot('Math.abs(1);\nfor (;;) Math.abs(1);'), 'fuel', /fuel/, 3],
    ['loops two steps later', bot('Math.abs(Math.abs(1));\nfor (;;) Math.abs(1);'), 'fuel', /fuel/, 3],
    ['loops as it loads', '\nwhile (Math.abs(1));', 'fuel', /Out of fuel/, 2],
    [
      'catches the end of its fuel',
      bot('for (;;) try { for (;;) Math.abs(1); } catch {}'),
      'fuel',
      /fuel/,
      2,
    ],
    ['loops in a promise', bot('new Promise(() => { for (;;); });'), 'fuel', /fuel/],
    ['recurses', bot('const f = () => f() + 1; f();'), 'stack', /too deeply/, 2],
    ['makes the parser recurse', bot('eval("(".repeat(1e5));'), 'stack', /too deeply/],
    ['allocates', bot('for (const a = []; ; ) a.push(new Uint8Array(1e6));'), 'memory', /32 MB/, 2],
    ['fills every gap', bot('for (let a; ; ) a = [a, "x".repeat(500)];'), 'memory', /32 MB/],
    ['catches running out', bot('try { new Uint8Array(34 * 2 ** 20); } catch {}'), 'memory', /32 MB/],
    ['remembers too much', bot('turn.memory = "é".repeat(3000);'), 'memory', /6002 bytes.*4096/],
    ['remembers a cycle', bot('turn.memory.self = turn.memory;'), 'error', /circular/],
    ['does not parse', bot('let = = 1;'), 'syntax', /^SyntaxError/, 2],
    ['parses bad JSON', bot('JSON.parse("{");'), 'error', /^SyntaxError/, 2],
    ['throws', bot('turn.no.such;'), 'error', /TypeError.*'such'/, 2],
    [
      'throws in the kit',
      `import { best } from 'shortfuse/kit';\n${bot('best([]);')}`,
      'error',
      /nothing/,
      3,
    ],
    ['throws a flood', bot('throw "a\\n".repeat(1e5);'), 'error', /^The bot threw (a ){100,150}.?…$/],
    ['throws a trap', bot('throw { get stack() { throw 1; } };'), 'error', /cannot be shown/],
    ['returns nothing', bot('return;'), 'answer', /returned undefined.*"stay", "bomb up"/],
    ['returns nonsense', bot('return { a: [1] };'), 'answer', /returned {"a":\[1\]}/],
    ['returns a flood', bot('return "x".repeat(1e6);'), 'answer', /returned "x{78}…\. It must/],
    ['returns a promise', 'export default async () => "stay";', 'answer', /a promise/],
    ['exports nothing', 'function bot() {}', 'answer', /export default/],
    [
      'imports a file',
      '// no "node:fs"\nimport fs from "node:fs";',
      'import',
      /'node:fs'.*only 'shortfuse\/kit'/,
      2,
    ],
    ['imports as it loads', `\nawait import('./a.js').catch(() => {});${bot('')}`, 'import', /'.\/a.js'/, 2],
    ['imports what the kit lacks', "\nimport { cheat } from 'shortfuse/kit';", 'import', /'cheat'/, 2],
    ['looks for process', bot('(() => {}).constructor("return process")();'), 'error', /no files/, 2],
    ['looks for require', bot('require("fs");'), 'error', /ES module/, 2],
    ['looks for fetch', bot('fetch();'), 'error', /no files, network/, 2],
    ['looks for a clock', bot('Date.now();'), 'error', /no clock/, 2],
    [
      'leaves things',
      bot('globalThis.left = Array.prototype.left = Math.random = 1; throw 1;'),
      'error',
      /1/,
    ],
    [
      'forges its answer',
      bot('Object.prototype.toJSON = () => ({ __proto__: null, order: "win" });'),
      'answer',
      /"win"/,
    ],
  ])('one that %s', async (_, source, kind, message, line = undefined) => {
    undisturbed ??= await run(witness);
    const result = await run(source, { memory: '{"kept":1}' });
    expect(result.fault).toMatchObject({
      kind,
      message: expect.stringMatching(message),
      ...(line && { line }),
    });
    expect(result.order).toBeUndefined();
    expect(result.memory).toBe('{"kept":1}');
    expect(await run(witness)).toEqual({ ...undisturbed, order: 'stay' });
  });

  test('one that sorts for ever, while a live turn goes ahead of it', async () => {
    const own = ownSandbox({ milliseconds: 200 });
    await run(bot(''), {}, own);
    const finished = [];
    const note = (name, source, priority) =>
      run(source, { priority }, own).then(({ order, fault }) => finished.push([name, order ?? fault?.kind]));
    await Promise.all([
      note('sorter', SORTS, 'background'),
      note('next', bot(''), 'background'),
      note('live', bot(''), 'live'),
    ]);
    expect(finished).toEqual([
      ['live', 'stay'],
      ['sorter', 'time'],
      ['next', 'stay'],
    ]);
  });
});

test('a log is cut short, and outlives a fault', async () => {
  const flood = await run(bot('for (let i = 0; i < 1e4; i++) console.log("line", i);'));
  expect(flood.order).toBe('stay');
  expect(flood.log).toMatch(/^line 0\nline 1\n.*…$/s);
  expect(flood.log).toHaveLength(MAX_LOG_LENGTH);
  const { log } = await run(bot('console.error("at", { a: new Set([1]) }, null); throw 1;'));
  expect(log).toBe('at {"a":[1]} null');
});

test('only turn.memory lasts from one turn to the next', async () => {
  const source = `let calls = 0; ${bot('turn.memory.calls = [...(turn.memory.calls ?? []), ++calls];')}`;
  const { memory } = await run(source);
  expect((await run(source, { memory })).memory).toBe('{"calls":[1,1]}');
});

test('luck and fuel follow from the seed alone, in any child', async () => {
  const source = bot('let n = 0; while (Math.random() > 1e-4 || n < 1e4) n++; console.log(n);');
  const first = await run(source);
  expect(first.fuel).toBeGreaterThan(0);
  expect(await run(source, { priority: 'background' })).toEqual(first);
  expect((await run(source, { seed: 'two' })).log).not.toBe(first.log);
});

test("an answer may be spaced or cased freely, or be the arena's object", async () => {
  for (const answer of ['" Bomb  up"', '{ order: "bomb up" }'])
    expect((await run(bot(`return ${answer};`))).order).toBe('bomb up');
});

test('a stopped sandbox blames no bot', async () => {
  const own = ownSandbox({});
  const turns = Promise.allSettled([run(SORTS, {}, own), run(SORTS, {}, own)]);
  own.stop();
  expect((await turns).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});

describe.runIf(process.platform === 'linux')('the child', () => {
  const children = () => readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').match(/\d+/g) ?? [];

  async function startChild(options) {
    const own = ownSandbox(options);
    const before = children();
    await run(bot(''), {}, own);
    return { own, pid: Number(children().find((pid) => !before.includes(pid))) };
  }

  test('has no environment and a low priority, and its death is not held against a bot', async () => {
    const { own, pid } = await startChild({});
    expect(readFileSync(`/proc/${pid}/environ`, 'utf8').replace(/NODE_CHANNEL_.*?\0/g, '')).toBe('');
    expect(getPriority(pid)).toBeGreaterThan(0);
    process.kill(pid, 'SIGKILL');
    expect((await run(bot(''), {}, own)).order).toBe('stay');
  });

  test('may be kept from the processor for longer than a turn', async () => {
    const { own, pid } = await startChild({ milliseconds: 100 });
    // Asleep, it is ready for the next turn.
    await expect.poll(() => readFileSync(`/proc/${pid}/stat`, 'utf8'), { timeout: 20_000 }).toMatch(/\) S /);
    process.kill(pid, 'SIGSTOP');
    setTimeout(() => process.kill(pid, 'SIGCONT'), 250);
    expect((await run(bot(''), {}, own)).order).toBe('stay');
  });

  test('ends when idle', async () => {
    const { own, pid } = await startChild({ idleMilliseconds: 20 });
    await expect.poll(children, { timeout: 20_000 }).not.toContain(String(pid));
    expect((await run(bot(''), {}, own)).order).toBe('stay');
  });
});

test('code that got out of QuickJS could not read, write or start anything', () => {
  const folder = temporaryFolder();
  const secret = JSON.stringify(join(folder, 'secret'));
  writeFileSync(JSON.parse(secret), 'token');
  const script = `for (const act of [
    () => require('fs').readFileSync(${secret}),
    () => require('fs').readFileSync(${JSON.stringify(join(process.cwd(), 'package.json'))}),
    () => require('fs').writeFileSync(${secret}, ''),
    () => require('child_process').spawnSync(process.execPath, ['-v']),
  ]) try { act(); console.log('allowed'); } catch ({ code }) { console.log(code); }`;
  const { execArgv, ...options } = confinement();
  const { stdout } = spawnSync(process.execPath, [...execArgv, '-e', script], {
    ...options,
    encoding: 'utf8',
  });
  expect(stdout).toBe('ERR_ACCESS_DENIED\n'.repeat(4));
});

test('a file is read however an editor saved it', () => {
  const saved = '// é 💣\r\nlet a;\r\n';
  const files = [saved, `\ufeff${saved}`].flatMap((text) => [
    Buffer.from(text),
    Buffer.from(text, 'utf16le'),
    Buffer.from(text, 'utf16le').swap16(),
  ]);
  for (const file of files) expect(readSource(file)).toEqual({ source: '// é 💣\nlet a;\n' });
  expect(readSource(Buffer.from('a\r\n'.repeat(32_768), 'utf16le'))).toHaveProperty('source');
  expect(readSource(Buffer.alloc(65_537, 'a'))).toEqual({ problem: 'tooLarge', bytes: 65_537 });
  expect(readSource(Buffer.from(' \n'))).toMatchObject({ problem: 'empty' });
  expect(readSource(Buffer.from('PK\x03\x04\0\0'))).toMatchObject({ problem: 'notText' });
});
