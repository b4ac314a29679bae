// Loaded ahead of the bot. Holds its migration open until its input ends.
import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';

const { pragma } = Database.prototype;

Database.prototype.pragma = function (source, options) {
  if (source.startsWith('user_version =')) readFileSync(0);
  return pragma.call(this, source, options);
};
