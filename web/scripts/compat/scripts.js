import { LIBRARIES, OURS } from './allowed.js';
import { complaint, data, lacking } from './support.js';

const { builtins, classes, regular_expressions: regex } = data.javascript;
const OWNERS = { ...data.api, ...builtins };
const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];

/** Syntax that the build cannot rewrite. It turns such a literal into a call that throws. */
const PATTERNS = [
  ['A lookbehind', /\(\?<[=!]/, regex.lookbehind_assertion],
  ['A modifier', /\(\?[ims-]+:/, regex.modifier],
];

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const globalNamed = (name) => own(OWNERS, name) ?? own(data.api.Window, name);

/** A method's name alone is evidence only for these. MDN has thousands that no page here would use. */
const EVERYDAY =
  /^(Abort\w+|Blob|Crypto|Document|Element|Headers|HTML(|Dialog|Form|Input|Select)Element|Node|Request|Response|URL\w*)$/;

/** Every owner of a member of each name. */
const OWNERS_OF = new Map();
for (const [owner, members] of Object.entries(OWNERS)) {
  for (const name of Object.keys(members)) {
    OWNERS_OF.set(name, [...(OWNERS_OF.get(name) ?? []), owner]);
  }
}

/** With types: the interface that the member belongs to, if TypeScript's own library declares it. */
function ownersByType(node, { program, getSymbolAtLocation, getTypeAtLocation }) {
  const declaration = getSymbolAtLocation(node.property)?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
  // MDN lists a mixin's members under the interface that has it.
  const names = [
    declaration.parent.name?.text,
    getTypeAtLocation(node.object).getNonNullableType().symbol?.name,
    node.object.name,
  ];
  return names.map((name) =>
    name?.replace(/^Readonly|Constructor$/, '').replace('IteratorObject', 'Iterator'),
  );
}

/** Without types: the global that it is read from, or else whatever has a method of that name. */
function ownersByName({ object, property, parent }) {
  const owner = { document: 'Document', navigator: 'Navigator' }[object.name] ?? object.name;
  if (own(OWNERS, owner)) return [owner];
  const owners = (parent.callee?.property === property && OWNERS_OF.get(property.name)) || [];
  return owners.some((name) => name in builtins || EVERYDAY.test(name)) ? owners : [];
}

/** ESLint rule: no global, member, element or regular expression that one of the oldest browsers lacks. */
export const scriptRule = {
  meta: { type: 'problem' },
  create(context) {
    const { parserServices, scopeManager } = context.sourceCode;
    const typed = Boolean(parserServices?.program);
    const allowed = typed ? OURS : [...OURS, ...LIBRARIES];

    function check(node, name, feature) {
      const browsers = lacking(feature);
      if (browsers.length === 0 || allowed.includes(name)) return;
      context.report({ node, message: complaint(name, browsers) });
    }

    function checkPattern(node, pattern, flags) {
      for (const [name, syntax, feature] of PATTERNS) {
        if (syntax.test(pattern)) check(node, name, feature);
      }
      if (flags?.includes('v')) check(node, 'The v flag', builtins.RegExp.unicodeSets);
    }

    const textOf = (node) => String(node?.value ?? node?.quasis?.[0].value.cooked ?? '');

    return {
      Program() {
        const { through, variables } = scopeManager.globalScope;
        const uses = [...through, ...variables.flatMap(({ references }) => references)];
        for (const { identifier, isValueReference = true } of uses) {
          if (isValueReference) check(identifier, identifier.name, globalNamed(identifier.name));
        }
      },
      'MemberExpression[computed=false]'(node) {
        const { name } = node.property;
        if (GLOBAL_OBJECTS.includes(node.object.name)) return check(node, name, globalNamed(name));
        const memberOf = (owner) =>
          (owner === node.object.name && own(own(OWNERS, owner), `${name}_static`)) ||
          own(own(OWNERS, owner), name);
        const owners = (typed ? ownersByType(node, parserServices) : ownersByName(node)).filter(
          memberOf,
        );
        if (owners.length > 0 && owners.every((owner) => lacking(memberOf(owner)).length > 0)) {
          const owner = owners.find((one) => allowed.includes(`${one}.${name}`)) ?? owners[0];
          check(node.property, `${owner}.${name}`, memberOf(owner));
        }
      },
      JSXOpeningElement({ name: tag, attributes }) {
        const element = own(data.html.elements, tag.name);
        check(tag, `<${tag.name}>`, element);
        for (const { name } of element ? attributes : []) {
          const lower = String(name?.name).toLowerCase();
          check(name, lower, own(element, lower) ?? own(data.html.global_attributes, lower));
        }
      },
      'Literal[regex]': (node) => checkPattern(node, node.regex.pattern, node.regex.flags),
      ':matches(CallExpression, NewExpression)[callee.name="RegExp"]': (node) =>
        checkPattern(node, context.sourceCode.getText(node), textOf(node.arguments[1])),
      StaticBlock: (node) => check(node, 'A static block', classes.static.initialization_blocks),
    };
  },
};
