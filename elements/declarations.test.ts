import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { readSettings } from '../src/storefront/element/settings.ts'
import { ATTRIBUTES, CSS_PROPERTIES, EVENTS, METHODS, PARTS, PROPERTIES } from './common-surface.ts'
import { COMMON_ATTRIBUTES } from './declaration.ts'
import { defineElements } from './define.ts'
import { TAGS } from './generate/tags.ts'

const source = ['src/storefront', 'src/ui', 'elements']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${String(name)}`))
  .filter((path) => /\.(tsx?|css)$/.test(path) && !/\.(test|fixtures)\.|generate|common-surface/.test(path))
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n')

const found = (pattern: RegExp, text = source) => [...text.matchAll(pattern)].map((match) => match[1]!)
const setOf = (names: string[]) => [...new Set(names)].toSorted()
const namesIn = (table: object) => Object.keys(table).toSorted()

test('the declared parts are those in the source', () => {
  const variants = found(/'(\w+)'/g, found(/type ButtonVariant = (.*)/g).join())
  const parts = found(/\bpart(?:=\{?|: )["'`]([^"'`]+)/g)
    .flatMap((names) => names.split(' '))
    .flatMap((name) => variants.map((variant) => name.replace('${variant}', variant)))
  expect(setOf(parts)).toEqual(namesIn(PARTS))
  expect(found(/(\bpart=\{[^`].*)/g), 'A computed part escapes this check').toEqual([])
})

test('the declared events are those that the source sends', () => {
  const sent = found(/(?:emit\(|dispatch\(\w+, |new CustomEvent\()\s*'([\w-]+)'/g)
  expect(setOf(sent)).toEqual(namesIn(EVENTS))
})

test('the declared custom properties are those that the styles read, with their defaults', () => {
  expect(setOf(found(/var\(\s*(--store-[\w-]+)/g))).toEqual(namesIn(CSS_PROPERTIES))
  for (const [name, property] of Object.entries(CSS_PROPERTIES).filter(([, each]) => each.default))
    expect(setOf(found(new RegExp(`var\\(${name}, ([^)]+)`, 'g')))).toEqual([property.default])
})

function definedClasses() {
  const classes = new Map()
  vi.stubGlobal('HTMLElement', Object)
  vi.stubGlobal('document', { querySelector: () => null })
  vi.stubGlobal('customElements', { get: classes.get.bind(classes), define: classes.set.bind(classes) })
  defineElements({ hosted: false, loadRuntime: () => Promise.reject(new Error('Nothing is connected')) })
  return classes
}

test('the described tags are those that get defined', () => {
  expect(setOf([...definedClasses().keys()])).toEqual(setOf(TAGS.map(({ tag }) => tag)))
})

describe.each(TAGS)('$tag', ({ declaration, attributes: own }) => {
  const { tag } = declaration
  const attributes = { ...ATTRIBUTES, ...own }

  test('it has the declared attributes, properties and methods, and no others', () => {
    const { observedAttributes, prototype } = definedClasses().get(tag)
    const members = Object.getOwnPropertyNames(prototype).filter(
      (name) => !/^constructor$|Callback$/.test(name),
    )
    expect(Object.keys(ATTRIBUTES)).toEqual(COMMON_ATTRIBUTES)
    expect(setOf(observedAttributes)).toEqual(namesIn(attributes))
    expect(setOf(members)).toEqual(namesIn({ ...attributes, ...PROPERTIES, ...METHODS }))
  })

  test('it allows the declared values, and names them when given another', () => {
    for (const [name, { takes }] of Object.entries(attributes)) {
      const warnings: string[] = []
      readSettings(tag, { [name]: 'odd' }, (warning) => warnings.push(warning))
      const choices = Array.isArray(takes) ? [takes.join(', ')] : []
      const allowed = takes === 'id' ? [`the number of a ${name}`] : choices
      expect(warnings).toEqual(
        allowed.map((each) => `<${tag}>: ${name}="odd" is not valid. Allowed: ${each}.`),
      )
    }
  })
})
