import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../shared/i18n/languages.ts';
import { TILE_SETS } from '../../../shared/settings.ts';
import { coloursRow, motionRows } from '../../between-features/play-options.ts';
import { Preferences, ZOOM_STEPS } from '../../state/preferences.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { pictured, radioGroup } from '../../ui/radio-groups.ts';
import { choiceRow, switchRow } from '../../ui/setting-rows.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './key-settings.ts';
import './settings.css';

/** One row solved, to show tiles both at home and astray. */
const SAMPLE = { width: 3, height: 3, tiles: [1, 2, 3, 7, 4, 5, 8, 0, 6] };

function general(settings: Preferences): TemplateResult {
  const words = text().settings;
  const languages = LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]] as const);
  return html`<section class="settings card">
    <h2>${words.general}</h2>
    ${choiceRow(settings, 'language', words.language, [['system', words.system], ...languages])}
    ${choiceRow(settings, 'theme', words.theme, [
      ['system', words.system],
      ['light', words.light],
      ['dark', words.dark],
    ])}
    ${choiceRow(
      settings,
      'zoomPercent',
      words.zoom,
      ZOOM_STEPS.map((zoom) => [zoom, formats().percent(zoom / 100)]),
    )}
    ${choiceRow(settings, 'hints', words.hints, [
      ['steps', words.hintKinds.steps],
      ['shortest', words.hintKinds.shortest],
    ])}
    ${switchRow(settings, 'hideClock', text().speed.hideClock)}
    ${switchRow(settings, 'sound', text().commands.sound)}
  </section>`;
}

/** How number tiles look: their set, and the colours that help to find them. */
function tiles(settings: Preferences): TemplateResult {
  const words = text().settings;
  const sets = TILE_SETS.map(
    (tileSet) => [tileSet, pictured(smallBoard(SAMPLE, { tileSet }), words.tileSets[tileSet])] as const,
  );
  return html`<section class="settings card">
    <h2>${words.tileSet}</h2>
    ${radioGroup('picture-options', words.tileSet, sets, settings.get().tileSet, (tileSet) => settings.change({ tileSet }))}
    ${coloursRow(settings)}
  </section>`;
}

function speedPlay(settings: Preferences): TemplateResult {
  const words = text().settings;
  return html`<section class="settings card">
    <h2>${words.speed}</h2>
    ${motionRows(settings)} ${switchRow(settings, 'invertArrows', words.invertArrows, words.invertArrowsNote)}
    ${switchRow(settings, 'hundredths', words.hundredths)}
  </section>`;
}

@customElement('settings-page')
export class SettingsPage extends View {
  @uses(Preferences) settings!: Preferences;

  override render(): TemplateResult {
    return html`${general(this.settings)} ${tiles(this.settings)} ${speedPlay(this.settings)}
      <key-settings></key-settings>`;
  }
}
