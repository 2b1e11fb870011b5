import postcss from 'postcss';
import { STYLES } from './allowed.js';
import { complaint, data, lacking } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = data.css;
const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types.gradient };

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function unit(name) {
  if (name.startsWith('cq')) return types.length.container_query_length_units;
  if (/^[dsl]v/.test(name)) return types.length.viewport_percentage_units_dynamic;
  return types.length[name];
}

/** Each of these gives the features that a node uses, as [name, MDN's entry]. */
function ofDeclaration({ prop, value }) {
  const bare = value.replace(/(["']).*?\1|url\(.*?\)|--[\w-]+|#\w+/g, '');
  const property = properties[prop];
  return [
    [prop, property],
    ...matches(bare, /([a-z-]+)\(/g).map((name) => [`${name}()`, FUNCTIONS[name]]),
    ...matches(bare, /\d([a-z]+)/g).map((name) => [name, unit(name)]),
    ...matches(bare, /([a-z-]+)/g).map((word) => [`${prop}: ${word}`, property?.[word]]),
    ...(prop === 'content' && bare.includes('/') ? [['Alternative text', property.alt_text]] : []),
  ];
}

function ofRule({ selector, parent }) {
  const nested = parent.type === 'rule' ? [['Nesting', selectors.nesting]] : [];
  return [...nested, ...matches(selector, /:([a-z][a-z-]*)/g).map((n) => [`:${n}`, selectors[n]])];
}

function ofAtRule({ name, params, parent }) {
  const { media } = atRules;
  const query = name === 'media' ? params : '';
  return [
    [`@${name}`, atRules[name]],
    ...(parent.type === 'rule' ? [['Nesting', selectors.nesting]] : []),
    ...matches(query, /\(([a-z-]+)/g).map((feature) => [`(${feature})`, media[feature]]),
    ...(/[<>]/.test(query) ? [['A media range', media.range_syntax]] : []),
    ...(/\b(not|or) ?\(/.test(query) ? [['A media `not (` or `or`', media.or_syntax]] : []),
  ];
}

const missingFrom = (features) =>
  features
    .map(([name, feature]) => ({ name, feature, browsers: lacking(feature, { prefixed: true }) }))
    .filter(({ browsers }) => browsers.length > 0);

/** It stands in an `@supports` that asks for this very feature. */
function isAskedFor({ parent }, feature) {
  if (!parent) return false;
  const [, prop, value] =
    (parent.name === 'supports' && /^\((.+?):(.+)\)$/.exec(parent.params)) || [];
  const asked = prop ? ofDeclaration({ prop, value }) : [];
  return asked.some(([, other]) => other === feature) || isAskedFor(parent, feature);
}

/** The browser drops it and keeps the one before. With a `var()` it finds out too late for that. */
const hasFallback = (node) =>
  node.type === 'decl' &&
  node.parent.nodes.find(({ prop }) => prop === node.prop) !== node &&
  !/^--|var\(/.test(`${node}`);

/** What a stylesheet uses, with no fallback, that one of the oldest browsers lacks. */
export function styleFaults(css) {
  const faults = [];
  postcss.parse(css).walk((node) => {
    const features = { decl: ofDeclaration, rule: ofRule, atrule: ofAtRule }[node.type]?.(node);
    for (const { name, feature, browsers } of missingFrom(features ?? [])) {
      if (
        STYLES.some((allowed) => [name, name.split(':')[0]].includes(allowed)) ||
        hasFallback(node) ||
        isAskedFor(node, feature)
      )
        continue;
      faults.push({ message: complaint(name, browsers), ...node.source.start });
    }
  });
  return faults;
}
