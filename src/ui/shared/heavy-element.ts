import { LitElement } from 'lit';

/** Draws for the first time in a task of its own, so that starting the page is several short tasks and not one long one. */
export class HeavyElement extends LitElement {
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await new Promise((resolve) => setTimeout(resolve));
    super.scheduleUpdate();
  }
}
