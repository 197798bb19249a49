import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Runs a script of this folder that reads a job as JSON and prints its result as JSON. */
async function ask(program: string, script: string, job) {
  const running = promisify(execFile)(program, [join(import.meta.dirname, script)], { maxBuffer: 2 ** 28 });
  // A script that dies early is reported by its exit status.
  running.child.stdin.on('error', () => {}).end(JSON.stringify(job));
  return JSON.parse((await running).stdout);
}

/** In a new process, without the TypeScript loader. */
export function inNode(job) {
  return ask(process.execPath, 'timed/launch.js', job);
}

/** Gives undefined when no Python has the peer's module. */
export async function inPython(module: 'yake' | 'sklearn', job) {
  const check = `import importlib.util, sys; sys.exit(not importlib.util.find_spec("${module}"))`;
  const programs = process.env.PYTHON ? [process.env.PYTHON] : ['python3', 'python'];
  const python = programs.find((program) => spawnSync(program, ['-c', check]).status === 0);
  return python && ask(python, 'peers.py', job);
}
