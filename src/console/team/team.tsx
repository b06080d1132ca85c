// UNWRITTEN
export const Team = (): null => null
