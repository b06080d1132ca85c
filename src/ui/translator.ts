import { createInstance } from 'i18next'

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key

export type Translator<Messages> = (key: WithoutPlural<keyof Messages & string>, values?: object) => string

export function createTranslator<Messages extends Record<string, string>>(
  locale: string,
  messages: Messages,
): Translator<Messages> {
  const instance = createInstance()
  void instance.init({
    lng: locale,
    resources: { [locale]: { translation: messages } },
    keySeparator: false,
    initAsync: false,
    // React escapes what it renders.
    interpolation: { escapeValue: false },
    missingInterpolationHandler: () => '',
  })
  const count = (values?: object): number | undefined =>
    values && 'count' in values && typeof values.count === 'number' ? values.count : undefined
  // Values go in `replace`, where one named like an option of i18next's cannot act as one.
  return (key, values) =>
    values
      ? instance.t(key, { replace: values, count: count(values) })
      : (messages[key]?.replace(/{{.+?}}/g, '') ?? key)
}
