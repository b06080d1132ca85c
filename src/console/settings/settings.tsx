// UNWRITTEN
export const Settings = (): null => null
