import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { npm } from './commands.ts';
import { test } from './outside-folder.ts';

const MIRRORS: Record<string, RequestListener> = {
  'HTTP 404': (_request, response) => response.writeHead(404).end(),
  'socket hang up': (request) => request.socket.destroy(),
};

for (const [reason, answer] of Object.entries(MIRRORS)) {
  test(`a download that ends in "${reason}" is named, and leaves nothing half-made`, async ({
    folder,
    checkout,
  }) => {
    const server = createServer(answer).listen(0, '127.0.0.1').unref();
    await once(server, 'listening');
    const mirror = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    writeFileSync(join(folder, 'earlier-release.exe'), '');

    const packaging = npm(['run', 'dist:win', '--', `--out=${folder}`], checkout, {
      ...process.env,
      ELECTRON_MIRROR: mirror,
    });

    await expect(packaging).rejects.toThrow(
      new RegExp(`cannot be reached:\\s+${mirror}\\S+/electron-\\S+-win32-x64\\.zip\\s+${reason}`),
    );
    expect(readdirSync(folder)).toEqual(['earlier-release.exe']);
  });
}
