// UNWRITTEN
export const Checklist = (): null => null
