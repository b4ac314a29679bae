import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { sep } from 'node:path';

/** `$NAME`, `${NAME}` or `%NAME%`. */
const VARIABLE = /\$(\w+)|\$\{(\w+)\}|%(\w+)%/g;

/** A file's path as a shell would have read it, or why it cannot be what was meant. */
export function readPath(typed: string, variables: NodeJS.ProcessEnv): string | { problem: string } {
  const names = [...typed.matchAll(VARIABLE)].map(([, ...groups]) => groups.join(''));
  const unset = names.find((name) => !variables[name]);
  if (unset) return { problem: `uses the variable ${unset}, which is not set.` };
  const path = typed
    .replace(VARIABLE, (_, bare, braced, windows) => variables[bare ?? braced ?? windows] ?? '')
    .replace(/\\ /g, ' ')
    .replaceAll('\\', sep)
    .replace(/^~(?=$|[\\/])/, () => homedir());

  const problem = problemWith(typed, path);
  return problem ? { problem } : path;
}

function problemWith(typed: string, path: string): string | undefined {
  if (/\p{Control}/u.test(path))
    return 'holds a line break: between double quotes, \\n and \\r mean one. Write it with / or with no quotes.';
  if (path.includes('\ufffd')) return 'holds a letter that cannot be read. Save .env as UTF-8.';
  if (/^["“‘']|["”’']$/.test(path)) return 'has a quotation mark at one end only.';
  if (sep === '/' && /^([a-z]:|\\\\)/i.test(typed))
    return `is a Windows path, and this is not Windows: ${typed}`;
  if (/^(file:|\w\w+:[\\/]{2})/.test(path))
    return 'must be a path such as data/shortfuse.db, not an address.';
  if (path.startsWith('~')) return 'starts with another user’s home. Write the whole path.';
  if (/[\\/]$/.test(path) || (existsSync(path) && statSync(path).isDirectory()))
    return `names a folder, ${path}. Add a file’s name, such as shortfuse.db.`;
  return undefined;
}
