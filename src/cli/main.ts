#!/usr/bin/env node
import { KeyleafError } from '../errors.ts';
import { createProgram } from './program.ts';
import { report, reportFailure } from './terminal.ts';

// The reader has seen enough, as with `keyleaf tag … | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(`Cannot write the output: ${error.message}`);
  process.exit();
});
// Work goes on when nobody reads its progress.
process.stderr.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof KeyleafError)) {
    report('Keyleaf failed unexpectedly:');
    throw error;
  }
  reportFailure(error.message);
}
