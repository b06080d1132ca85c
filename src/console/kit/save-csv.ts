import { saveFile } from '../../ui/save-file.ts'

export const saveCsv = (name: string, text: string): void => saveFile(name, text, 'text/csv;charset=utf-8')
