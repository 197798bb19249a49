/** A Lab worker's name says which API it loads and serves. */
export const LAB_APIS = {
  'lab compare': async () => (await import('./compare.ts')).CompareApi,
  'lab files': async () => (await import('./files.ts')).FilesApi,
  'lab inside': async () => (await import('./inside.ts')).InsideApi,
  'lab coverage': async () => (await import('./coverage.ts')).CoverageApi,
  'lab rating': async () => (await import('./rating.ts')).RatingApi,
};

export type LabApiName = keyof typeof LAB_APIS;
export type LabApiOf<Name extends LabApiName> = InstanceType<Awaited<ReturnType<(typeof LAB_APIS)[Name]>>>;
