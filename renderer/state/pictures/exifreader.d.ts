/** The package's own types would bring Node's globals into the window's code, so its source is imported by path. */
declare module 'exifreader/src/exif-reader' {
  export function load(
    bytes: ArrayBuffer,
    options: { expanded: true; includeTags: { exif: string[] } },
  ): { exif?: { Orientation?: { value: unknown } } };
}
