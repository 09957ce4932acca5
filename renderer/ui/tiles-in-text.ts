import { html } from 'lit';
import { text } from './text.ts';
import './tiles-in-text.css';

/** A message writes a tile as its number in square brackets: `Bring [4] home`. */
const TILE = /\[(\d+)\]/g;

/** Draws a sentence with its tiles as small tiles. A screen reader hears “tile 4”. */
export function withTiles(sentence: string): unknown[] {
  const smallTile = (tile: string): unknown =>
    html`<span class="tile-in-text"><span class="unseen">${text().lesson.tile} </span>${tile}</span>`;
  return sentence.split(TILE).map((part, index) => (index % 2 === 0 ? part : smallTile(part)));
}

/** Gives the same sentence as plain text, for an announcement or a label. */
export function spoken(sentence: string): string {
  return sentence.replace(TILE, `${text().lesson.tile} $1`);
}
