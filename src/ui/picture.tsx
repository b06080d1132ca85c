import { type ReactNode, useState } from 'react'
import { type Photo, PHOTO_WIDTHS, photoUrl } from '../domain/catalog/catalog.ts'
import { classes } from './classes.ts'
import { Icon, type IconName } from './icon.tsx'
import styles from './picture.module.css'

interface PictureProps {
  photo: Photo | null | undefined
  /** The width that it is drawn at, as in an `img`'s `sizes`. */
  sizes: string
  /** Empty where the name stands beside it. */
  alt?: string
  /** In a first screen, any other photo waits for the script, so as not to slow it. */
  eager?: boolean
  fallback?: IconName
  className?: string
}

/** A square that has its size before the photo arrives, and shows an icon if it never does. */
export function Picture({
  photo,
  sizes,
  alt = '',
  eager,
  fallback = 'image',
  className,
}: PictureProps): ReactNode {
  const [failed, setFailed] = useState<Photo>()

  const isMissing = !photo || failed === photo
  return (
    // Inside `picture`, React adds no preload links to the server's markup.
    <picture className={classes(styles.picture, fallback === 'store' && styles.logo, className)}>
      {isMissing && <Icon name={fallback} />}
      {!isMissing && (
        <img
          // An image in the server's markup may have failed before there was a listener.
          ref={(image) => {
            if (image?.complete && image.currentSrc && !image.naturalWidth) setFailed(photo)
          }}
          loading={eager ? undefined : 'lazy'}
          decoding="async"
          sizes={sizes}
          srcSet={PHOTO_WIDTHS.map((width) => `${photoUrl(photo, width)} ${width}w`).join(',')}
          src={photoUrl(photo, 480)}
          alt={alt}
          draggable={false}
          onError={() => setFailed(photo)}
        />
      )}
    </picture>
  )
}

export function Thumbnail(props: Pick<PictureProps, 'photo' | 'fallback' | 'eager'>): ReactNode {
  return <Picture {...props} sizes="52px" className={styles.thumbnail} />
}
