import { ATTRIBUTES, CSS_PROPERTIES, EVENTS, METHODS, PARTS, PROPERTIES } from '../common-surface.ts'
import { detailOf } from './shapes.ts'
import { type DescribedTag, givenType, propertyType, TAGS } from './tags.ts'

const MODULE = 'dist/npm/elements.js'

function classOf({ tag, name: tagName, summary, attributes: own }: DescribedTag): object {
  const attributes = Object.entries({ ...own, ...ATTRIBUTES })
  return {
    kind: 'class',
    customElement: true,
    name: `${tagName}Element`,
    tagName: tag,
    description: summary,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: attributes.map(([name, attribute]) => ({
      name,
      fieldName: name,
      description: attribute.description,
      type: { text: givenType(attribute) },
      default: attribute.default,
    })),
    members: [
      ...attributes.map(([name, attribute]) => ({
        kind: 'field',
        name,
        attribute: name,
        reflects: true,
        description: attribute.description,
        type: { text: propertyType(name, attribute) },
      })),
      ...Object.entries(PROPERTIES).map(([name, { type, description }]) => ({
        kind: 'field',
        name,
        readonly: true,
        description,
        type: { text: type },
      })),
      ...Object.entries(METHODS).map(([name, { parameter, returns, description }]) => ({
        kind: 'method',
        name,
        description,
        parameters: [{ name: parameter.name, type: { text: parameter.type } }],
        return: { type: { text: returns } },
      })),
    ],
    events: Object.entries(EVENTS).map(([name, description]) => ({
      name,
      description,
      type: { text: `CustomEvent<${detailOf(name)}>` },
    })),
    cssProperties: Object.entries(CSS_PROPERTIES).map(([name, property]) => ({ name, ...property })),
    cssParts: Object.entries(PARTS).map(([name, description]) => ({ name, description })),
  }
}

/** The Custom Elements Manifest, which editors and documentation tools read. */
export const manifest = {
  schemaVersion: '2.1.0',
  modules: [
    {
      kind: 'javascript-module',
      path: MODULE,
      declarations: TAGS.map(classOf),
      exports: TAGS.map(({ tag, name }) => ({
        kind: 'custom-element-definition',
        name: tag,
        declaration: { name: `${name}Element`, module: MODULE },
      })),
    },
  ],
}
