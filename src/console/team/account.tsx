// UNWRITTEN
export const Account = (): null => null
