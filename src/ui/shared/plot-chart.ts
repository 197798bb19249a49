import type * as PlotLibrary from '@observablehq/plot';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { failure } from './feedback.ts';
import { icon } from './icons.ts';
import { saveFile } from './save-file.ts';
import { baseStyles } from './styles.ts';

/** Colours may be tokens, such as `var(--leaf)`. Leave out legends and titles: the chart is one SVG. */
export type ChartRecipe = (plot: typeof PlotLibrary, width: number) => PlotLibrary.PlotOptions;

/** What a file needs written out, since it has neither the page's tokens nor its style sheets. */
const INHERITED_LOOK = ['fill', 'stroke', 'font-family', 'font-size'];

/** An Observable Plot chart in the page's colours, as wide as its place, that can be downloaded as SVG. */
class PlotChart extends LitElement {
  static override styles = [
    baseStyles,
    css`
      figure { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-2); margin: 0; }
      [role='img'] > svg { display: block; overflow: visible; font: 0.75rem var(--sans); --plot-background: var(--sheet); }
      text { white-space: pre; }
    `,
  ];
  static override properties = {
    heading: {},
    description: {},
    recipe: {},
    width: { state: true },
    chart: { state: true },
    hasFailed: { state: true },
  };
  /** The caption, and the name of the downloaded file. */
  declare heading: string;
  /** What the chart shows, for someone who cannot see it. */
  declare description: string;
  /** The chart is drawn again whenever this is another function. */
  declare recipe: ChartRecipe;
  declare width?: number;
  declare chart?: Element;
  declare hasFailed?: boolean;
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.width = Math.floor(contentRect.width) || this.width;
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  override updated(changed: PropertyValues<this>): void {
    if (changed.has('recipe') || changed.has('width')) this.#draw();
  }

  readonly #draw = async (): Promise<void> => {
    const plot = await import('@observablehq/plot').catch(() => undefined);
    this.hasFailed = !plot;
    if (!plot || !this.width) return;
    const chart = plot.plot({ width: this.width, ...this.recipe(plot, this.width) });
    // The page's policy refuses inline style sheets.
    chart.querySelector('style')?.remove();
    chart.setAttribute('aria-hidden', 'true');
    this.chart = chart;
  };

  #download(): void {
    if (!this.chart) return;
    const copy = this.chart.cloneNode(true) as SVGElement;
    const originals = [this.chart, ...this.chart.querySelectorAll('*')];
    [copy, ...copy.querySelectorAll('*')].forEach((element, index) => {
      const look = getComputedStyle(originals[index]);
      for (const name of INHERITED_LOOK) {
        if (!element.hasAttribute(name)) continue;
        element.setAttribute(name, look.getPropertyValue(name).replace(/currentcolor/i, look.color));
      }
    });
    copy.removeAttribute('aria-hidden');
    copy.setAttribute('aria-label', this.description);
    copy.style.background = getComputedStyle(document.body).backgroundColor;
    const text = new XMLSerializer().serializeToString(copy);
    saveFile(new File([text], `${this.heading}.svg`, { type: 'image/svg+xml' }));
  }

  override render(): TemplateResult {
    return html`<figure>
      <figcaption class="row apart">
        <span class="eyebrow">${this.heading}</span>
        <button class="button quiet" aria-label="Download “${this.heading}” as SVG" @click=${this.#download}>
          ${icon('download')} SVG
        </button>
      </figcaption>
      ${this.hasFailed ? failure('The chart could not be loaded. Check your connection.', this.#draw) : nothing}
      <div part="drawing" role="img" aria-label=${this.description}>${this.chart}</div>
    </figure>`;
  }
}

customElements.define('plot-chart', PlotChart);
