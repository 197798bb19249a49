declare module 'ml-cart' {
  export class DecisionTreeClassifier {
    constructor(options: { maxDepth: number; minNumSamples: number; gainThreshold: number });
    root: import('./cart.ts').CartNode;
    train(rows: number[][], labels: number[]): void;
  }
}
