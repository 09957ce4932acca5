export const BUILT_IN_PICTURES = ['balloons', 'reef', 'space'] as const;

export type BuiltInPicture = (typeof BUILT_IN_PICTURES)[number];

export function isBuiltIn(name: string): name is BuiltInPicture {
  return BUILT_IN_PICTURES.some((builtIn) => builtIn === name);
}
