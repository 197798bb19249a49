import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';

/** Undo, and keys that reach text which is out of sight. */
export const editingKeys: Extension = [history(), keymap.of([...standardKeymap, ...historyKeymap])];
