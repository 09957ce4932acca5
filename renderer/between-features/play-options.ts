import { html, type TemplateResult } from 'lit';
import { COLOURINGS } from '../../shared/settings.ts';
import { choiceRow, type SettingsEditor, switchRow } from '../ui/setting-rows.ts';
import { text } from '../ui/text.ts';

export function coloursRow(settings: SettingsEditor): TemplateResult {
  const { colours, colourings, colouringNotes } = text().settings;
  const choices = COLOURINGS.map((each) => [each, colourings[each]] as const);
  return choiceRow(settings, 'colours', colours, choices, colouringNotes[settings.get().colours]);
}

export function motionRows(settings: SettingsEditor): TemplateResult {
  const words = text().settings;
  return html`${choiceRow(settings, 'animation', words.animation, [
    ['normal', words.normal],
    ['fast', words.fast],
    ['none', words.none],
  ])}
  ${switchRow(settings, 'hoverControl', words.hoverControl, words.hoverControlNote)}`;
}
