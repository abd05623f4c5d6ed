import jsep from 'jsep';
import { atan2, cos, sin } from '../../core/angle.ts';
import { InputError } from '../../core/inputError.ts';
import { clamp, length2d, lerp, smoothstep } from '../../core/scalar.ts';
import { seededNoise } from '../../terrain/noise.ts';

/** Takes x, y and then each layer's height. */
type Formula = (inputs: Float64Array) => number;
type Operation = (a: number, b: number, c: number) => number;

export const MAX_FORMULA_LENGTH = 400;
const NAMES = [...'xyabcdefgh'];

const MAX_POWER = 1 << 30;
const noise = seededNoise(0, 'formula', 1);
const BINARY = new Map<string, Operation>(
  Object.entries<Operation>({
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '%': (a, b) => a - b * Math.floor(a / b),
    '**': power,
    '<': (a, b) => Number(a < b),
    '<=': (a, b) => Number(a <= b),
    '>': (a, b) => Number(a > b),
    '>=': (a, b) => Number(a >= b),
    '==': (a, b) => Number(a === b),
    '!=': (a, b) => Number(a !== b),
    '&&': (a, b) => Number(a !== 0 && b !== 0),
    '||': (a, b) => Number(a !== 0 || b !== 0),
  }),
);
const UNARY = new Map<string, Operation>(
  Object.entries<Operation>({ '-': (a) => -a, '+': (a) => a, '!': (a) => Number(a === 0) }),
);
/** Each takes as many values as it declares. */
const FUNCTIONS = new Map<string, Operation>(
  Object.entries<Operation>({
    abs: Math.abs,
    atan2,
    ceil: Math.ceil,
    clamp,
    cos,
    floor: Math.floor,
    hypot: length2d,
    lerp,
    max: Math.max,
    min: Math.min,
    mix: lerp,
    noise,
    pow: power,
    round: Math.round,
    sin,
    smoothstep,
    sqrt: Math.sqrt,
  }),
);

/** Builds closures from the parsed text, which can reach nothing but the tables above. Throws an `InputError`. */
export function parseFormula(text: string, layerCount: number): Formula {
  if (text.length > MAX_FORMULA_LENGTH) throw refusal(`is over ${MAX_FORMULA_LENGTH} characters long`);
  let tree: jsep.Expression;
  try {
    // People write powers with ^, to which jsep would give the low rank of a bitwise operator.
    tree = jsep(text.toLowerCase().replaceAll('^', '**'));
  } catch (cause) {
    throw refusal(`can’t be read: ${(cause as Error).message}`);
  }
  return compile(tree, NAMES.slice(0, 2 + layerCount));
}

function compile(expression: jsep.Expression, names: readonly string[]): Formula {
  const node = expression as jsep.CoreExpression;
  const apply = (operation: Operation | undefined, name: string, parts: jsep.Expression[]): Formula => {
    if (!operation) throw refusal(`has no operator ${name}`);
    const [a, b, c] = parts.map((part) => compile(part, names));
    if (c) return (inputs) => operation(a(inputs), b(inputs), c(inputs));
    return b ? (inputs) => operation(a(inputs), b(inputs), 0) : (inputs) => operation(a(inputs), 0, 0);
  };
  switch (node.type) {
    case 'Literal': {
      const { value } = node;
      if (typeof value !== 'number') throw refusal(`has ${node.raw}, which is not a number`);
      return () => value;
    }
    case 'Identifier': {
      if (node.name === 'pi') return () => Math.PI;
      const index = names.indexOf(node.name);
      if (index < 0) throw refusal(`has no value "${node.name}". It knows ${names.join(', ')} and pi`);
      return (inputs) => inputs[index];
    }
    case 'UnaryExpression':
      return apply(UNARY.get(node.operator), node.operator, [node.argument]);
    case 'BinaryExpression': {
      const { operator, left, right } = node;
      // jsep reads -x^2 as (-x)^2, and can't tell the two apart afterwards.
      if (operator === '**' && left.type === 'UnaryExpression')
        throw refusal('has a sign before a power: write -(x^2) or pow(-x, 2)');
      return apply(BINARY.get(operator), operator, [left, right]);
    }
    case 'ConditionalExpression':
      return apply((test, yes, no) => (test ? yes : no), '?', [node.test, node.consequent, node.alternate]);
    case 'CallExpression': {
      const name = node.callee.type === 'Identifier' ? String(node.callee.name) : '';
      const operation = FUNCTIONS.get(name);
      if (!operation) throw refusal(`has no function "${name}". It knows ${[...FUNCTIONS.keys()].join(', ')}`);
      const [first, ...rest] = node.arguments;
      if ((name === 'max' || name === 'min') && rest.length > 0) {
        const others = rest.length === 1 ? rest[0] : { ...node, arguments: rest };
        return apply((a, b) => Math[name](a, b), name, [first, others]);
      }
      if (node.arguments.length !== operation.length || node.arguments.includes(null as never)) {
        throw refusal(`gives ${name} ${node.arguments.length} values, and it takes ${operation.length}`);
      }
      return apply(operation, name, node.arguments);
    }
    default:
      throw refusal('must be one piece of arithmetic, such as a + 0.3 * b, with * for times and points for decimals');
  }
}

/** By multiplying and square roots alone, on which all engines agree. */
function power(base: number, exponent: number): number {
  if (exponent < 0) return 1 / power(base, -exponent);
  let result = 1;
  for (let whole = Math.min(exponent, MAX_POWER) | 0, square = base; whole > 0; whole >>= 1, square *= square) {
    if (whole & 1) result *= square;
  }
  for (let rest = exponent % 1, root = base, bits = 0; rest > 0 && bits < 24; bits++) {
    root = Math.sqrt(root);
    rest *= 2;
    if (rest >= 1) result *= root;
    rest %= 1;
  }
  return result;
}

function refusal(fault: string): InputError {
  return new InputError(`The formula ${fault}.`);
}
