// UNWRITTEN
export const ImportExport = (): null => null
