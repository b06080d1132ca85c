import type { ReactNode } from 'react'
import { toOptionalPhoto } from '../../shop/api/store.ts'
import { useCustomer, useShop, useTranslate } from '../../shop/react/context.ts'
import { classes } from '../../../ui/classes.ts'
import { Picture } from '../../../ui/picture.tsx'
import styles from './avatar.module.css'

export function Avatar({ large }: { large?: boolean }): ReactNode {
  const t = useTranslate()
  const photo = toOptionalPhoto(useShop().api, useCustomer()?.photoUrl ?? null)
  return (
    <Picture
      photo={photo}
      sizes="96px"
      alt={t('profile.your_photo')}
      eager
      fallback="user"
      className={classes(styles.avatar, large && styles.large)}
    />
  )
}
