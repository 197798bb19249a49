import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, placeholder } from '@codemirror/view';
import { css, type PropertyValues } from 'lit';
import type { Span } from '../../text/analysis.ts';
import { HeavyElement } from '../shared/heavy-element.ts';
import { baseStyles } from '../shared/styles.ts';
import type { Draft } from './session.ts';

const REVEAL_MARGIN = 56;

const mark = Decoration.mark({ tagName: 'mark' });
const setMarks = StateEffect.define<Span[]>();

/** Marks move with their words while the text is edited, until the next topics arrive. */
const marksField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const spans: Span[] | undefined = effects.find((effect) => effect.is(setMarks))?.value;
    if (!spans) return marks.map(changes);
    return Decoration.set(
      spans.map(([start, end]) => mark.range(start, end)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * A text field with marks, which fires `edit` with the new draft. Unlike a textarea it lays out only what
 * is in sight, so typing in a whole book stays quick.
 */
export class TextEditor extends HeavyElement {
  static override styles = [
    baseStyles,
    css`
      :host { min-height: 0; }
      :host .cm-editor { height: 100%; }
      :host .cm-editor.cm-focused, :host .cm-editor .cm-content { outline: none; }
      :host .cm-editor .cm-scroller {
        overflow: auto; font: var(--text-reading) / 1.65 var(--serif);
        scrollbar-width: thin; scrollbar-color: var(--rule) transparent;
      }
      :host .cm-editor .cm-content { padding: var(--inset) 0; caret-color: var(--ink); }
      :host .cm-editor .cm-line { padding: 0 var(--inset); }
      :host .cm-editor .cm-placeholder { color: var(--ink-soft); font-style: italic; }
      mark {
        border-radius: 2px; background: color-mix(in srgb, var(--tint) 24%, transparent);
        box-shadow: 0 2px 0 var(--tint); color: inherit;
      }
    `,
  ];
  static override properties = { spans: {}, marked: {} };
  declare spans?: Span[];
  /** The draft that `spans` were found in. */
  declare marked?: Draft;
  #view?: EditorView;

  /** An edit like any other, so it can be undone. */
  replaceText(text: string): void {
    this.#view?.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
    });
    this.#view?.scrollDOM.scrollTo(0, 0);
  }

  override focus(): void {
    this.#view?.focus();
  }

  reveal(position: number): void {
    if (!this.#view || position > this.#view.state.doc.length) return;
    this.#view.dispatch({ effects: EditorView.scrollIntoView(position, { yMargin: REVEAL_MARGIN }) });
  }

  override firstUpdated(): void {
    this.#view = new EditorView({
      parent: this.renderRoot,
      extensions: [
        marksField,
        placeholder('Paste or type a text. Its topics appear as you write.'),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ tabindex: '0', 'aria-label': 'Your text', spellcheck: 'false' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) this.dispatchEvent(new CustomEvent<Draft>('edit', { detail: state.doc }));
        }),
      ],
    });
    // Typing and pasting work without these, so the page does not wait for them.
    import('./editing-keys.ts').then(({ editingKeys }) =>
      this.#view?.dispatch({ effects: StateEffect.appendConfig.of(editingKeys) }),
    );
  }

  override updated(changed: PropertyValues<this>): void {
    if (!changed.has('spans')) return;
    const fits = this.marked === this.#view?.state.doc;
    this.#view?.dispatch({ effects: setMarks.of(fits ? (this.spans ?? []) : []) });
  }
}

customElements.define('text-editor', TextEditor);
