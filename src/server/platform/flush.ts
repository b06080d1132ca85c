import { open } from 'node:fs/promises'

export function flushFile(file: string): Promise<void> {
  return flush(file, 'r+')
}

/** Puts new and changed names on the disk. Windows cannot open a folder, and journals names by itself. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform !== 'win32') await flush(folder, 'r')
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags)
  await handle.sync().finally(() => handle.close())
}
