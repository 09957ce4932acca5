/** Enter confirms every dialog, though a browser submits a form only from a one-line field. */
export function confirmOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  if (!event.repeat) (event.currentTarget as Element).closest('form')?.requestSubmit();
}
