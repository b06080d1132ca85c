// UNWRITTEN
export const Outlets = (): null => null
