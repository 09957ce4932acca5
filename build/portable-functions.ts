// tsx wraps named functions in a helper, `__name(fn, "name")`, and has no switch against it. Playwright sends a
// function to the page as source text, where that helper is missing. `Object(fn, "name")` returns fn anywhere.

// oxlint-disable-next-line typescript/unbound-method -- it is called with its receiver below
const sourceOf = Function.prototype.toString;

// oxlint-disable-next-line no-extend-native
Function.prototype.toString = function toString(this: () => unknown): string {
  return sourceOf.call(this).replace(/\b__name\(/g, 'Object(');
};
