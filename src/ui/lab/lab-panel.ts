import { type CSSResultGroup, LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { LabCorpus } from '../../workers/lab/corpus.ts';
import { readSettings, type SettingsOf, type SettingsTable, writeSettings } from './settings.ts';
import { labStyles } from './styles.ts';

export type SettingsEvent = CustomEvent<{ written: [string, string][]; refused: string[] }>;

/** One tab of the Lab. The settings in its table are kept in the link; anything of the user's is plain state. */
export abstract class LabPanel<Table extends SettingsTable> extends LitElement {
  static override styles: CSSResultGroup = labStyles;
  static override properties: PropertyDeclarations = {
    corpus: {},
    seed: {},
    linked: {},
    isShown: {},
    settings: { state: true },
  };
  declare corpus: LabCorpus;
  declare seed: number;
  /** This panel's part of the link that was opened. */
  declare linked: [string, string][];
  declare isShown: boolean;
  declare settings: SettingsOf<Table>;
  readonly #table: Table;
  #isStale = true;

  constructor(table: Table) {
    super();
    this.#table = table;
    this.settings = readSettings(table, []).settings;
  }

  /** Drops old results and starts work: when first shown, and when shown with another corpus, seed or link. */
  protected abstract start(): void;

  /** Changes settings and the link. Whether to work again is the panel's choice. */
  protected change(changes: Partial<SettingsOf<Table>>): void {
    this.settings = { ...this.settings, ...changes };
    this.#announce([]);
  }

  protected override update(changed: PropertyValues): void {
    if (changed.has('linked')) {
      const { settings, refused } = readSettings(this.#table, this.linked);
      this.settings = settings;
      this.#announce(refused);
    }
    this.#isStale ||= ['corpus', 'seed', 'linked'].some((name) => changed.has(name));
    if (this.#isStale && this.isShown) {
      this.#isStale = false;
      this.start();
    }
    super.update(changed);
  }

  #announce(refused: string[]): void {
    const detail = { written: writeSettings(this.#table, this.settings), refused };
    this.dispatchEvent(new CustomEvent('settings', { detail, bubbles: true }));
  }
}
