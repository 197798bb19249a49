/** The name of the worker that holds the project. It runs the same script as the others. */
export const PROJECT_WORKER = 'project';
