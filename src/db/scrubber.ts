import type Database from 'better-sqlite3';

/** Clears erased data out of the write-ahead log, which SQLite can empty only while nobody is reading it. */
export class Scrubber {
  private isOwed = false;

  constructor(private readonly database: Database.Database) {}

  /** Call after a commit that erased something. */
  scrub(): void {
    this.isOwed = true;
    this.retry();
  }

  /** Does nothing unless a reader was in the way of the last scrub. It never waits for one. */
  retry(): void {
    if (this.isOwed) this.isOwed = !!this.database.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
  }
}
