import type { Page } from '@playwright/test';

/** Runs in the window, so it can use nothing from outside itself. */
function findFaults(): string[] {
  interface Piece {
    readonly element: Element;
    readonly name: string;
    readonly box: DOMRect;
    readonly isText: boolean;
  }
  /** Rounding, and the side bearings of letters. */
  const SLACK = 1.5;
  const faults = new Set<string>();
  const root = document.querySelector('dialog[open], :popover-open') ?? document.body;
  const nameOf = (element: Element): string => `<${[element.localName, ...element.classList].join('.')}>`;
  const lineage = (element: Element): Element[] =>
    element === root ? [root] : [element, ...lineage(element.parentElement!)];
  const scrolls = (element: Element): boolean => /auto|scroll/.test(getComputedStyle(element).overflow);
  const shown = [root, ...root.querySelectorAll('*')].filter(
    (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      // Text for screen readers alone.
      lineage(element).every((each) => getComputedStyle(each).clipPath === 'none'),
  );

  function linesOf(node: Node, from: number, to: number): DOMRect[] {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function textPieces(element: Element, node: Text): Piece[] {
    // A player's name may be any length, and is cut or broken on purpose.
    if (element.closest('bdi') || !node.data.trim()) return [];
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu))
      if (new Set(linesOf(node, index, index + word.length).map(({ y }) => y)).size > 1)
        faults.add(`“${word}” is broken across lines`);
    // A line's box is taller than its letters.
    const height = 0.8 * parseFloat(getComputedStyle(element).fontSize);
    return linesOf(node, 0, node.length).map((line) => ({
      element,
      name: `“${node.data.trim()}”`,
      box: new DOMRect(line.x, line.y + (line.height - height) / 2, line.width, height),
      isText: true,
    }));
  }

  function piecesOf(element: Element): Piece[] {
    if (element.closest('tile-board, .editor-grid, textarea'))
      return element.matches('textarea, :not(.close-up) > tile-board > .board') ? [whole(element)] : [];
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    const isControl = element.matches('button, input, select, progress, img, .icon, .goal-picture, .badge');
    return [...(isControl ? [whole(element)] : []), ...texts.flatMap((node) => textPieces(element, node))];
  }

  function whole(element: Element): Piece {
    return { element, name: nameOf(element), box: element.getBoundingClientRect(), isText: false };
  }

  function checkClipping({ element, name, box, isText }: Piece): void {
    if (box.left < -SLACK || box.right > innerWidth + SLACK) faults.add(`${name} leaves the window`);
    for (const frame of lineage(element)) {
      if (scrolls(frame)) return;
      if (
        getComputedStyle(frame).overflow === 'visible' &&
        !frame.matches(isText ? 'button, th, td, [role=row] > *' : 'button')
      )
        continue;
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      if (Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom) > SLACK)
        faults.add(`${name} does not fit in ${nameOf(frame)}`);
    }
  }

  function checkChoices(select: HTMLSelectElement): void {
    const fitted = select.cloneNode(true) as HTMLSelectElement;
    fitted.style.cssText =
      'position: fixed; width: max-content; min-width: 0; max-width: none; field-sizing: content';
    select.after(fitted);
    fitted.selectedIndex = select.selectedIndex;
    if (fitted.offsetWidth > select.offsetWidth + SLACK)
      faults.add(`“${select.selectedOptions[0].text}” does not fit in <select>`);
    fitted.remove();
  }

  /** What scrolls, sticks or floats may pass over the rest. */
  const layerOf = ({ element }: Piece): Element | undefined =>
    lineage(element).find(
      (each) =>
        scrolls(each) || each.matches('large-goal') || /fixed|sticky/.test(getComputedStyle(each).position),
    );

  /** A control holds its own text, lies over its label's, or has a caption that lets clicks through. */
  const belongsTo = (part: Piece, control: Piece): boolean =>
    !control.isText &&
    (control.element.contains(part.element) ||
      (control.element.closest('label')?.contains(part.element) ?? false) ||
      (part.element.matches('small') && getComputedStyle(part.element).pointerEvents === 'none'));

  function checkOverlap(a: Piece, b: Piece): void {
    const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
    const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
    if (Math.min(across, down) > SLACK && !belongsTo(a, b) && !belongsTo(b, a) && layerOf(a) === layerOf(b))
      faults.add(`${a.name} overlaps ${b.name}`);
  }

  for (const element of shown) {
    if (scrolls(element) && element.scrollWidth > element.clientWidth + SLACK)
      faults.add(`${nameOf(element)} scrolls sideways`);
    // At 100 % the game screen and New Puzzle fit the window, but for lists that may be of any length.
    const mustFit =
      innerWidth >= 404 && element.closest('.screen:has(.table), dialog:has(.new-puzzle, .signing)');
    const mayScroll = element.matches('.solve-list, .picture-options:has(img), .known-players');
    if (mustFit && !mayScroll && scrolls(element) && element.scrollHeight > element.clientHeight + SLACK)
      faults.add(`${nameOf(element)} scrolls`);
    const [room, note] = [element.parentElement!, element].map((each) => each.getBoundingClientRect());
    if (mustFit && element.matches('.side > *') && note.height > room.height + SLACK)
      faults.add(`${nameOf(element)} is ${Math.round(note.height - room.height)} px too tall for its place`);
    if (element instanceof HTMLSelectElement) checkChoices(element);
  }
  const pieces = shown.flatMap(piecesOf);
  for (const [index, piece] of pieces.entries()) {
    checkClipping(piece);
    for (const other of pieces.slice(index + 1)) checkOverlap(piece, other);
  }
  return [...faults];
}

/** Text and controls that are clipped, overlap or break inside a word, and boxes that scroll where none may. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(findFaults);
}
