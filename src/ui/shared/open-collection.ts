import type { CollectionClient } from '../../workers/collection/client.ts';

/** The Collection view's project, once that view has been visited, for the Lab to experiment on. */
export const openCollection: { client?: CollectionClient } = {};
