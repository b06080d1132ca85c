// The menu's sheets load together, a moment after the menu itself.
export { CategorySheet } from './category-sheet.tsx'
export { SearchSheet } from './search-sheet.tsx'
export { SpecialSheet } from './special-sheet.tsx'
