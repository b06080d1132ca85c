// UNWRITTEN
export const Report = (): null => null
