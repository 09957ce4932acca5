import { dialog } from 'electron';
import { expect, test, vi } from 'vitest';
import { TestProfile } from '../storage/testing/test-profile.ts';
import { BackupFileDialogs } from './file-dialogs.ts';

vi.mock('electron', () => ({ app: { getPath: () => '' }, dialog: { showSaveDialog: vi.fn() } }));

test.each([
  ['backup', 'scores', 'scores.jsonl'],
  ['csv', 'scores 26.12.2026', 'scores 26.12.2026.csv'],
  ['csv', 'scores.txt', 'scores.txt'],
  ['backup', 'taken', 'taken (2).jsonl'],
])('a %s named %j is saved as %j', async (format, typed, saved) => {
  const folder = new TestProfile();
  folder.write('taken.jsonl', '');
  vi.mocked(dialog).showSaveDialog.mockResolvedValue({ canceled: false, filePath: folder.path(typed) });
  const dialogs = new BackupFileDialogs({}, { text: async () => ({ exporting: {} }) });
  expect(await dialogs.chooseExportPath(format)).toBe(folder.path(saved));
});
