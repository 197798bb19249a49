import { DEFAULT_SEED } from '../../indexers/engine.ts';
import { oneOf, readSettings, type SettingsOf, whole, writeSettings } from './settings.ts';

export const TABS = ['compare', 'inside', 'coverage', 'rating'] as const;
export type Tab = (typeof TABS)[number];

export const FRAME_SETTINGS = {
  tab: oneOf(TABS, 'compare'),
  /** `own` says only that the sender did not use the sample. */
  corpus: oneOf(['reuters', 'own'], 'reuters'),
  seed: whole(DEFAULT_SEED, 0, 2 ** 32 - 1),
};

/** `#lab?tab=rating&seed=2&rating.top=3`: the frame's settings, then each panel's under its name. */
export interface Link {
  frame: SettingsOf<typeof FRAME_SETTINGS>;
  panels: Record<Tab, [string, string][]>;
}

export function readLink(query: string): Link & { refused: string[] } {
  const panels: Link['panels'] = { compare: [], inside: [], coverage: [], rating: [] };
  const others: [string, string][] = [];
  for (const [name, text] of new URLSearchParams(query)) {
    const tab = TABS.find((each) => name.startsWith(`${each}.`));
    if (tab) panels[tab].push([name.slice(tab.length + 1), text]);
    else others.push([name, text]);
  }
  const { settings, refused } = readSettings(FRAME_SETTINGS, others);
  return { frame: settings, panels, refused };
}

export function writeLink({ frame, panels }: Link): string {
  const ofPanels = TABS.flatMap((tab) => panels[tab].map(([name, text]) => [`${tab}.${name}`, text]));
  const query = new URLSearchParams([...writeSettings(FRAME_SETTINGS, frame), ...ofPanels]);
  return String(query).replaceAll('%2C', ',');
}
