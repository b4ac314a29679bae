// The saved playground on disk: one JSON file, and a file for each picture.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { coalesced } from '../lib/coalesced.ts';
import type { World } from '../world/world.ts';
import { snapshot } from './format.ts';
import { applySnapshot, takeSnapshot } from './snapshot.ts';

const SNAPSHOT = 'snapshot.json';

/** A damaged snapshot costs the old messages, and never the start. */
export function restore(world: World, folder: string, warn: (error: unknown) => void): void {
  const read = (name: string) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : undefined;
  try {
    const saved = read(SNAPSHOT);
    if (saved) applySnapshot(world, snapshot.parse(JSON.parse(saved.toString())), read);
  } catch (error) {
    warn(error);
  }
}

/** Saves in the same turn of the event loop as each change, before the bot can hear of it and rely on it. */
export function keepSaved(world: World, folder: string, warn: (error: unknown) => void): void {
  world.on(
    'change',
    coalesced(() => {
      try {
        save(world, folder);
      } catch (error) {
        warn(error);
      }
    }),
  );
}

function save(world: World, folder: string): void {
  function write(name: string, data: string | Buffer): void {
    writeFileSync(join(folder, 'partial'), data);
    renameSync(join(folder, 'partial'), join(folder, name));
  }

  const { saved, pictures } = takeSnapshot(world);
  mkdirSync(folder, { recursive: true });
  const unused = new Set(readdirSync(folder).filter((name) => /^\d+$/.test(name)));
  for (const { id, data } of pictures) if (!unused.delete(id)) write(id, data);
  write(SNAPSHOT, JSON.stringify(saved));
  for (const name of unused) rmSync(join(folder, name));
}
