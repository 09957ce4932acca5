import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';

const APP_ORIGIN = 'app://fifteen';

/** Vite's server under `npm run dev`; a packaged app never listens to the variable. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = `${DEV_SERVER ?? APP_ORIGIN}/index.html`;

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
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
  '.woff2': 'font/woff2',
};

/** Just what the build writes. With no dots or slashes of the asker's own, no path can leave the folder. */
const SERVED_PATH = /^\/(assets\/)?[\w-]+(\.[\w-]+)+$/;

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function readBuiltFile(pathname: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  return readFile(join(import.meta.dirname, '../renderer', pathname)).catch(() => undefined);
}

async function respond({ url }: Request): Promise<Response> {
  const { host, pathname } = new URL(url);
  const type = TYPES[extname(pathname)];
  const served = `app://${host}` === APP_ORIGIN && SERVED_PATH.test(pathname) && type;
  const body = served && (await readBuiltFile(pathname));
  if (!body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

export function serveApp(): void {
  protocol.handle('app', respond);
}
