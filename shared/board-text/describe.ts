import type { TextFault } from './reading.ts';

type Message<Fault> = string | ((fault: Fault) => string);

/** A language's message for each kind of fault. */
export type FaultMessages = { readonly [Kind in TextFault['kind']]: Message<TextFault & { kind: Kind }> };

export function describeTextFault(fault: TextFault, messages: FaultMessages): string {
  const message = messages[fault.kind] as Message<TextFault>;
  return typeof message === 'string' ? message : message(fault);
}
