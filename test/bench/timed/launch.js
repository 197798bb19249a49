// A process's peak memory starts from that of its parent, so a job is started by this small one.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const { status } = spawnSync(process.execPath, [join(import.meta.dirname, 'node.js')], { stdio: 'inherit' });
process.exit(status ?? 1);
