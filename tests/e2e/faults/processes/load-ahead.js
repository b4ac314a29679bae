// For `node --import`: loads the bot's modules, which is most of a start, and holds the start back until it is told.
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';

await import(new URL('running.js', pathToFileURL(process.argv[1])));
await once(process.stdin, 'data');
