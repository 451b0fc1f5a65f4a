import { InputError, quote } from '../../sim/input-error.ts';
import { defineFigure } from '../figure.ts';
import { result } from '../result.ts';
import { choice, type Setting } from '../setting.ts';
import { ordersWith, type Lock } from './orders.ts';

const lock = choice<Lock>(
  'Hold a lock around',
  { none: 'Nothing', write: 'The write', both: 'Read and write' },
  'none',
);

const EXPECTS = 'whose each step is, as a run of 1s and 2s, such as 1212';

const order: Setting<string> = {
  label: 'Order',
  default: '',
  expects: EXPECTS,
  control: { kind: 'none' },
  parse(text) {
    if (!/^[12]*$/.test(text.trim())) throw new InputError(`${quote(text)} is not ${EXPECTS}`);
    return text.trim();
  },
  format: String,
  fit: (text, earlier) =>
    ordersWith(earlier.lock as Lock).some(({ digits }) => digits.startsWith(text)) ? text : '',
};

export default defineFigure({
  id: 'parallel-calls',
  chapter: 'real',
  title: 'Two calls in one turn',
  summary:
    'A model asks for two calls at once, and each adds an item to the same list. You choose the order of their steps. Can you make an item vanish?',
  caption:
    'Both robots are one scripted tool, called twice. The tree holds every order that you could choose.',
  height: 1180,
  settings: { lock, order },
  results: { orders: result({ lock }, (given) => ordersWith(given.lock)) },
  printed: { order: '1212' },
  rows: (_, { orders }) => orders.map(({ digits, loses }) => ({ order: digits, loses })),
});
