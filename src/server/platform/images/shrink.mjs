// `node shrink.mjs FILE SIDE` writes a WebP to standard output. It is JavaScript so that it runs without a build.
import sharp from 'sharp'

const UNREADABLE = 65
const [path, side] = [process.argv[2], Number(process.argv[3])]

// Each further thread would hold its own rows of the picture.
sharp.concurrency(1)

process.stdout.write(
  // Phone cameras write files that draw harmless warnings.
  await sharp(path, { failOn: 'error' })
    .autoOrient()
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 78 })
    .toBuffer()
    .catch(() => process.exit(UNREADABLE)),
)
