import type { TransferRequests } from '../../shared/ipc.ts';
import type { Services } from '../services.ts';
import type { Handlers } from './serve.ts';

export function transferHandlers(_services: Services): Handlers<TransferRequests> {
  return {};
}
