import { type ReactNode, useRef, useState } from 'react'
import type { Photo } from '../../../../domain/catalog/catalog.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { IconButton } from '../../../../ui/button.tsx'
import { Picture } from '../../../../ui/picture.tsx'

import styles from './carousel.module.css'

export function Carousel({ photos, name }: { photos: readonly Photo[]; name: string }): ReactNode {
  const t = useTranslate()

  const track = useRef<HTMLDivElement>(null)
  const [shown, setShown] = useState(0)
  const total = photos.length
  const show = (index: number): void =>
    track.current?.scrollTo({ left: ((index + total) % total) * track.current.clientWidth })

  return (
    <div className={styles.carousel} part="gallery">
      <div
        ref={track}
        className={styles.track}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a box that scrolls must be reachable by keyboard
        tabIndex={total > 1 ? 0 : undefined}
        onScroll={({ currentTarget }) =>
          setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
        }
      >
        {total === 0 && <Picture photo={null} sizes="" />}
        {photos.map((photo, index) => (
          <Picture
            key={photo}
            photo={photo}
            sizes="(min-width:640px) 650px,100vw"
            alt={t('product.photo', { name, number: index + 1, total })}
            eager={index === 0}
          />
        ))}
      </div>
      {total > 1 && (
        <>
          <IconButton icon="left" label={t('product.previous_photo')} onClick={() => show(shown - 1)} />
          <IconButton icon="right" label={t('product.next_photo')} onClick={() => show(shown + 1)} />
          <span className={styles.counter} aria-live="polite">{`${shown + 1} / ${total}`}</span>
        </>
      )}
    </div>
  )
}
