import { type Analysis, Gap } from '../../text/analysis.ts';
import { KeyTable } from '../../text/hashing.ts';

/** How each word is used across one text. A phrase made of central words is central, even if it occurs once. */
export class WordProfile {
  /** By token. */
  readonly #places: Int32Array;
  /** By place. */
  readonly #counts: number[] = [];
  readonly #firstUses: number[] = [];
  readonly #weights: number[] = [];
  readonly #neighbourWeights: number[] = [];

  constructor({ analyzer, length, form, gap }: Analysis) {
    const table = new KeyTable(Math.min(length >> 1, 20_000));
    const places = new Int32Array(length).fill(-1);
    const weights = this.#weights;
    const rarities: number[] = [];
    for (let token = 0; token < length; token++) {
      const { base } = analyzer.forms[form[token]];
      if (base.stop) continue;
      const place = table.add(base.id, 0);
      if (place === this.#counts.length) {
        this.#counts.push(0);
        this.#firstUses.push(token);
        this.#neighbourWeights.push(0);
        rarities.push(base.documentCount === 0 ? 0.7 : base.rarity);
      }
      places[token] = place;
      this.#counts[place]++;
    }
    let greatest = 0;
    this.#counts.forEach((count, place) => {
      weights.push(Math.sqrt(count) * rarities[place] * (count > 1 ? 1 : 0.6));
      greatest = Math.max(greatest, weights[place]);
    });
    for (let place = 0; place < weights.length; place++) weights[place] /= greatest || 1;
    for (let token = 1; token < length; token++) {
      const [left, right] = [places[token - 1], places[token]];
      if (left < 0 || right < 0 || gap[token] !== Gap.Space) continue;
      this.#neighbourWeights[left] += weights[right];
      this.#neighbourWeights[right] += weights[left];
    }
    this.#places = places;
  }

  /** These take a token that is no function word. */
  count(token: number): number {
    return this.#counts[this.#places[token]];
  }

  firstUse(token: number): number {
    return this.#firstUses[this.#places[token]];
  }

  /** Frequency here and rarity elsewhere, as a share of the weightiest word's. */
  weight(token: number): number {
    return this.#weights[this.#places[token]];
  }

  /** The mean weight of the words that stand next to it. */
  company(token: number): number {
    return this.#neighbourWeights[this.#places[token]] / this.count(token);
  }
}
