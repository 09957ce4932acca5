/** What a parser or a check returns. The fault is data, so that any language can word it. */
export type Result<Value, Fault> = { ok: true; value: Value } | { ok: false; fault: Fault };

export function success<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function failure<const Fault>(fault: Fault): Result<never, Fault> {
  return { ok: false, fault };
}
