import { subscribe } from 'node:diagnostics_channel';
import type { ClientRequest, IncomingMessage } from 'node:http';

interface Exchange {
  request: ClientRequest;
  response?: IncomingMessage;
  error?: Error;
}

/**
 * electron-builder reports an unreachable download as a bare network error, so this watches its requests.
 * The result maps each address whose last attempt failed to the reason.
 */
export function watchFailedDownloads(): ReadonlyMap<string, string> {
  const failures = new Map<string, string>();
  const record = (message: unknown): void => {
    const { request, response, error } = message as Exchange;
    // The query may hold a signed token.
    const address = `${request.protocol}//${String(request.getHeader('host'))}${request.path.split('?')[0]}`;
    const status = response?.statusCode ?? 0;
    if (error || status >= 400) failures.set(address, error?.message ?? `HTTP ${status}`);
    else failures.delete(address);
  };
  subscribe('http.client.request.error', record);
  subscribe('http.client.response.finish', record);
  return failures;
}
