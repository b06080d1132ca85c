// UNWRITTEN
export const Activity = (): null => null
