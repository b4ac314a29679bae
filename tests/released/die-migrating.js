// Loaded ahead of the bot. Kills it once the last migration has run, before that is committed.
import Database from 'better-sqlite3';

const { exec, pragma } = Database.prototype;

Database.prototype.exec = function (source) {
  // With so small a cache, unfinished work spills to the disk, as a large database's does.
  pragma.call(this, 'cache_size = 1');
  return exec.call(this, source);
};

Database.prototype.pragma = function (source, options) {
  const result = pragma.call(this, source, options);
  if (source === `user_version = ${process.env.DIE_AT_VERSION}`) process.kill(process.pid, 'SIGKILL');
  return result;
};
