import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { KnownPlace } from '../../../domain/places/address-pin.ts'
import type { Point } from '../../../domain/places/distance.ts'
import { findPlace, type PlaceSuggestion, suggestionsQuery } from './api/maps.ts'
import { useShop, useTranslate } from '../../runtime/context.ts'
import { useQuery } from '../../runtime/use-query.ts'
import { describeError } from '../../i18n/describe-error.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { SearchField } from '../../../ui/search-field.tsx'
import { useAction } from '../../../ui/use-action.ts'
import styles from './location-picker.module.css'

/** Fewer letters find nothing useful, and are billed all the same. */
const MIN_LETTERS = 3

const CREDITS = { google: 'Google Maps', photon: '© OpenStreetMap contributors' }

/** Not `randomUUID`, which plain-http pages lack. */
const newSession = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-')

interface PlaceSearchProps {
  provider: keyof typeof CREDITS
  near: Point
  onFound: (place: KnownPlace) => void
}

export function PlaceSearch({ provider, near, onFound }: PlaceSearchProps): ReactNode {
  const t = useTranslate()
  const { api } = useShop()
  const area = useRef<HTMLDivElement>(null)
  const [text, setText] = useState('')
  const [isOpen, setIsOpen] = useState(false)
  const [session, setSession] = useState(newSession)
  const query = text.length >= MIN_LETTERS ? suggestionsQuery(api, text, near, session) : null
  const { data: suggestions = [], loading, error, reload } = useQuery(query)

  const picking = useAction(async ({ place_id: id }: PlaceSuggestion) => {
    area.current?.closest('dialog')?.querySelector<HTMLElement>('[role=application]')?.focus()
    setIsOpen(false)
    onFound(await findPlace(api, id, session))
    setSession(newSession())
  })

  useEffect(() => {
    const element = area.current
    const dialog = element?.closest('dialog')
    const listening = new AbortController()
    // By the path, since the target of an event is not always the node that was hit once shadow roots are crossed.
    const follow = (event: Event): void => setIsOpen(event.composedPath().some((node) => node === element))
    for (const name of ['pointerdown', 'focusin'])
      dialog?.addEventListener(name, follow, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [])

  return (
    <div ref={area} className={styles.search}>
      <SearchField
        label={t('map.search')}
        onPause={setText}
        onSubmit={(submitted) => (submitted === text && error ? reload() : setText(submitted))}
      />
      {isOpen && query && (
        <div className={styles.suggestions}>
          <ul aria-label={t('map.places')}>
            {suggestions.map((suggestion) => (
              <li key={suggestion.place_id}>
                <button type="button" onClick={() => picking.run(suggestion)}>
                  <Icon name="pin" />
                  {suggestion.description}
                </button>
              </li>
            ))}
          </ul>
          <output className={suggestions.length > 0 ? styles.credit : styles.status}>
            {suggestions.length > 0 ? CREDITS[provider] : t(loading ? 'common.loading' : 'map.no_places')}
          </output>
        </div>
      )}
      {picking.error ? <Notice tone="danger">{describeError(picking.error, t)}</Notice> : null}
    </div>
  )
}
