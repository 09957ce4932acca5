import * as v from 'valibot';
import { isOutOfReach } from '../../shared/records/notice.ts';
import { idSchema } from '../../shared/records/schemas.ts';

export interface Handler<Argument, Answer> {
  readonly takes: v.GenericSchema<unknown, Argument>;
  answer(argument: Argument): Answer | Promise<Answer>;
}

/** Each request of a group has a schema and an answer, so that none can go unchecked. */
export type Handlers<Group> = {
  readonly [Name in keyof Group]: Group[Name] extends (...argument: infer Arguments) => infer Answer
    ? Handler<Arguments[0], Answer>
    : never;
};

export const nothing = v.undefined();

/** Gives the schema of a save, which names its player. */
export function forPlayer<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries & { player: typeof idSchema }, undefined> {
  return v.object({ ...entries, player: idSchema });
}

/** Checks a request's argument, and answers it. `onOutOfReach` tells the player why a request has failed. */
export async function answer(
  name: string,
  handler: Handler<unknown, unknown>,
  argument: unknown,
  onOutOfReach: () => void,
): Promise<unknown> {
  const checked = v.safeParse(handler.takes, argument, { abortEarly: true });
  if (!checked.success) throw new Error(`${name}: refused, as its argument is not valid`);
  try {
    return await handler.answer(checked.output);
  } catch (error) {
    if (isOutOfReach(error)) onOutOfReach();
    throw error;
  }
}
