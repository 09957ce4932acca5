const FLAG = '--board';

/** The text of `--board=TEXT` or `--board TEXT`. A flag with no text gives an empty one, which the window explains. */
export function boardArgument(argv: readonly string[]): string | undefined {
  const at = argv.findLastIndex((argument) => argument === FLAG || argument.startsWith(`${FLAG}=`));
  if (at < 0) return undefined;
  if (argv[at] !== FLAG) return argv[at].slice(FLAG.length + 1);
  const next = argv.at(at + 1) ?? '';
  return next.startsWith('--') ? '' : next;
}
