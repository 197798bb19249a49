import type { JobOptions } from '../../workers/collection/types.ts';
import { saveFile } from '../shared/save-file.ts';
import type { Workspace } from './workspace.ts';

export function download(workspace: Workspace, make: (options: JobOptions) => Promise<File>): Promise<void> {
  return workspace.run('Writing the file', async (options) => {
    const file = await make(options);
    saveFile(file);
    return `Sent ${file.name} to your downloads.`;
  });
}

export function downloadProject(workspace: Workspace): Promise<void> {
  return download(workspace, (options) => workspace.client.exportProject(options));
}
