import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { REQUEST_NAMES, type Requests } from '../../shared/ipc.ts';
import { PAGE_URL } from '../window/protocol.ts';

interface Handler<Argument, Answer> {
  readonly takes: v.GenericSchema<unknown, Argument>;
  answer(argument: Argument): Answer | Promise<Answer>;
}

/** A schema and an answer for each request of a group, so that none can go unchecked. */
export type Handlers<Group> = {
  readonly [Name in keyof Group]: Group[Name] extends (...argument: infer Arguments) => infer Answer
    ? Handler<Arguments[0], Answer>
    : never;
};

export const nothing = v.undefined();

function isOwnPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && senderFrame.url === PAGE_URL;
}

export function serveRequests(handlers: Handlers<Requests>): void {
  for (const name of REQUEST_NAMES) {
    const handler: Handler<unknown, unknown> = handlers[name];
    ipcMain.handle(name, (event, argument: unknown) => {
      if (!isOwnPage(event)) throw new Error(`${name}: refused, as it is not from the app's page`);
      const checked = v.safeParse(handler.takes, argument, { abortEarly: true });
      if (!checked.success) throw new Error(`${name}: refused, as its argument is not valid`);
      return handler.answer(checked.output);
    });
  }
}
