export { readCatalog as readApart } from './read-catalog.ts'
