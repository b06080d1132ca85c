import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import sharp from 'sharp'
import { LOGO } from './brand.ts'
import { fileOf, LOGO_FILE } from './files.ts'
import { SCENES } from './scenes.ts'
import { stage } from './stage.ts'

export async function writeStorePictures(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true })
  await Promise.all([
    writeWebp(LOGO, join(folder, LOGO_FILE)),
    ...Object.entries(SCENES).map(([name, scene]) => writeWebp(stage(scene), join(folder, fileOf(name)))),
  ])
}

/** The sample site's own pictures stay vectors. */
export async function writeSitePictures(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true })
  const pictures = {
    logo: LOGO,
    'iced-coffee': stage(SCENES['gula-aren']),
    latte: stage(SCENES.latte),
    croissant: stage(SCENES.croissant),
    brewing: stage(SCENES['gula-aren-beans']),
    gayo: stage(SCENES['biji-gayo']),
    kintamani: stage(SCENES['biji-kintamani']),
    toraja: stage(SCENES['biji-toraja']),
  }
  await Promise.all(
    Object.entries(pictures).map(([name, svg]) => writeFile(join(folder, `${name}.svg`), svg)),
  )
}

/** The server encodes these again at each size, so they are saved quickly and with little loss. */
async function writeWebp(svg: string, file: string): Promise<void> {
  await sharp(Buffer.from(svg)).removeAlpha().webp({ quality: 92, effort: 0 }).toFile(file)
}
