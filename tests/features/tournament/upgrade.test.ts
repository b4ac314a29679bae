import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { standingLine } from '../../../src/features/tournament/cards/lines.ts';
import { standingsOn } from '../../../src/features/tournament/cards/picture.ts';
import { podiumOf } from '../../../src/features/tournament/rules/entrants.ts';
import { tournamentTable } from '../../../src/features/tournament/store/tournaments.ts';
import { FEATURES } from '../../../src/features.ts';
import { packagePath } from '../../../src/lib/package-path.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { openStore } from '../../../src/match/store.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { temporaryFolder } from '../../temporary-folder.ts';

/** A Swiss of three under the tenth schema. Ann had a bye, and has only walkovers besides; Bob beat Cat. */
function openOld(state, endedAt, more = '') {
  const path = join(temporaryFolder(), 'old.db');
  const old = new Database(path);
  for (const file of readdirSync(packagePath('migrations')).sort().slice(0, 10))
    old.exec(readFileSync(packagePath(`migrations/${file}`), 'utf8'));
  old.exec(`PRAGMA user_version = 10; PRAGMA application_id = 0x46555345;
    INSERT INTO servers (id, locale, allowedChannels, pace, threads, pings) VALUES ('100', 'en-US', '[]', 'live', 1, 1);
    INSERT INTO tournaments VALUES (1, '100', 0, '{"serverId":"100","channelId":"200"}', 'swiss', 'bomber', 'live',
      'easy', 0, NULL, NULL, '${state}', NULL, 2, NULL, ${endedAt});
    INSERT INTO entrants VALUES (1, 1, 'person', '1', 'Ann', 'in', NULL, 1),
      (1, 2, 'person', '2', 'Bob', 'absent', NULL, 2), (1, 3, 'person', '3', 'Cat', 'in', NULL, 3);
    INSERT INTO pairings VALUES (1, 1, 0, 2, 3, 'first', 'play', NULL, NULL, 0),
      (1, 1, 1, 1, NULL, 'first', 'bye', NULL, NULL, 0), (1, 2, 0, 1, 2, 'first', 'walkover', NULL, NULL, 0),
      (1, 2, 1, 3, NULL, 'first', 'bye', NULL, NULL, 0);
    ${more}`);
  old.close();
  const store = openStore(path, FEATURES);
  onTestFinished(() => store.close());
  return store;
}

test('what an earlier release announced keeps its podium and its tie-breaks, through /forget too', () => {
  const store = openOld('finished', 1);
  forgetPerson(store, '1');
  const tournament = tournamentTable(store).get(1);
  expect(podiumOf(tournament).map(({ seed }) => seed)).toEqual([1, 2, 3]);
  expect(standingsOn(tournament, 2, 0).map((each) => standingLine(tournament, each, speak('en')))).toEqual([
    '**1** Former player (P1) · 4 points · +1 =0 −0 · bye · (2, 0)',
    '**2** Bob · 2 points · +1 =0 −1 · (6, 2) · absent',
    '**3** Cat · 2 points · +0 =0 −1 · bye · (2, 0)',
  ]);
});

test('a Champion whom an earlier /forget marked as withdrawn is so no longer', () => {
  const forgotten = `UPDATE entrants SET kind = 'forgotten', userId = NULL, name = NULL, status = 'withdrawn' WHERE seed = 1`;
  expect(tournamentTable(openOld('finished', 1, forgotten)).championOf(1).status).toBe('in');
});

test('one that is running at the upgrade knows who has moved', () => {
  const { entrants } = tournamentTable(openOld('running', null)).get(1);
  expect(entrants.map(({ hasMoved }) => hasMoved)).toEqual([false, true, true]);
});
