import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, protocol, type ProtocolResponse } from 'electron';

const APP_ORIGIN = 'app://fifteen';

/** Vite's server under `npm run dev`; a packaged app never listens to the variable. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = `${DEV_SERVER ?? APP_ORIGIN}/index.html`;

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "worker-src 'self'",
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** Just what the build writes. With no dots or slashes of the asker's own, no path can leave the folder. */
const SERVED_PATH = /^\/(assets\/)?[\w-]+(\.[\w-]+)+$/;

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function builtFile(pathname: string): Buffer | undefined {
  try {
    return readFileSync(join(import.meta.dirname, '../renderer', pathname));
  } catch {
    return undefined;
  }
}

function respond(url: string): ProtocolResponse {
  const { host, pathname } = new URL(url);
  const type = TYPES[extname(pathname)];
  const served = `app://${host}` === APP_ORIGIN && SERVED_PATH.test(pathname) && type;
  const data = served && builtFile(pathname);
  if (!data) return { statusCode: 404, data: Buffer.alloc(0) };
  return {
    data,
    mimeType: type.split(';')[0],
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  };
}

export function serveApp(): void {
  // Deprecated, but `protocol.handle` first loads Node's whole fetch library, which adds 50 ms to the start.
  protocol.registerBufferProtocol('app', ({ url }, answer) => answer(respond(url)));
}
