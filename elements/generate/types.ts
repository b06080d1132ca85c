import { ATTRIBUTES, EVENTS, METHODS, PROPERTIES } from '../common-surface.ts'
import type { Attribute } from '../declaration.ts'
import { EVENT_DETAILS, SHAPES } from './shapes.ts'
import { type DescribedTag, givenType, pascalCase, propertyType, TAGS } from './tags.ts'

const member = (description: string, code: string): string => `  /** ${description} */\n  ${code}`

function members<Value>(table: Record<string, Value>, write: (name: string, value: Value) => string): string {
  return Object.entries(table)
    .map(([name, value]) => write(name, value))
    .join('\n')
}

const forEachTag = (write: (tag: DescribedTag) => string): string => TAGS.map(write).join('\n')

const attribute = (name: string, declared: Attribute): string =>
  member(declared.description, `${name}?: ${givenType(declared)} | undefined`)

function property(name: string, declared: Attribute): string {
  const getter = `get ${name}(): ${propertyType(name, declared)}`
  const given = name === 'lang' ? 'string' : givenType(declared)
  return `${member(declared.description, getter)}\n  set ${name}(value: ${given} | null | undefined)`
}

const listeners = (nameOf: (event: string) => string): string =>
  members(EVENTS, (event, description) =>
    member(description, `'${nameOf(event)}'?: ((event: StoreEvent<'${event}'>) => void) | undefined`),
  )

export const elementTypes = `${SHAPES}

${EVENT_DETAILS}

export type StoreEvent<Name extends keyof ShopEvents> = CustomEvent<ShopEvents[Name]>

export interface StoreAttributes {
${members(ATTRIBUTES, attribute)}
}

export interface StoreElement extends HTMLElement {
${members(ATTRIBUTES, property)}
${members(PROPERTIES, (name, { type, description }) => member(description, `readonly ${name}: ${type}`))}
${members(METHODS, (name, { parameter, returns, description }) =>
  member(description, `${name}(${parameter.name}: ${parameter.type}): ${returns}`),
)}
}
${forEachTag(
  ({ name, summary, attributes }) => `
export interface ${name}Attributes extends StoreAttributes {
${members(attributes, attribute)}
}

/** ${summary} */
export interface ${name}Element extends StoreElement {
${members(attributes, property)}
}`,
)}

declare global {
interface HTMLElementTagNameMap {
${forEachTag(({ tag, name }) => `  '${tag}': ${name}Element`)}
}

// The events bubble, so any element, the document and the window can listen.
interface GlobalEventHandlersEventMap {
${members(EVENTS, (event, description) => member(description, `'${event}': StoreEvent<'${event}'>`))}
}
}
`

const IMPORTS = `import type * as Store from './elements.js'
import type { StoreEvent } from './elements.js'`

/** React takes what follows `on` as the event's exact name. */
export const reactTypes = `import type { DetailedHTMLProps, HTMLAttributes } from 'react'
${IMPORTS}

export interface StoreListeners {
${listeners((event) => `on${event}`)}
}

type Props<Element, Attributes> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Attributes & StoreListeners

declare module 'react' {
namespace JSX {
interface IntrinsicElements {
${forEachTag(({ tag, name, summary }) =>
  member(summary, `'${tag}': Props<Store.${name}Element, Store.${name}Attributes>`),
)}
}
}
}
`

/** Vue reads a tag's props from the `$props` of its instance, and `@store-ready` as `onStoreReady`. */
export const vueTypes = `import type { HTMLAttributes, PublicProps } from 'vue'
${IMPORTS}

export interface StoreListeners {
${listeners((event) => `on${pascalCase(event)}`)}
}

type Component<Element, Attributes> = new () => Element & {
  $props: HTMLAttributes & PublicProps & Attributes & StoreListeners
}

declare module 'vue' {
interface GlobalComponents {
${forEachTag(({ tag, name, summary }) =>
  member(summary, `'${tag}': Component<Store.${name}Element, Store.${name}Attributes>`),
)}
}
}
`
