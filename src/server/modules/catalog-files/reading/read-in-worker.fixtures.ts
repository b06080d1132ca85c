export { readCatalog as readInWorker } from './read-catalog.ts'
